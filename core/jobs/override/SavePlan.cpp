#include "core/jobs/override/SavePlan.h"

#include "core/assets/images/Video.h"
#include "core/jobs/override/DefinitionEdits.h"
#include "core/jobs/override/OwnScript.h"
#include "core/jobs/override/ShaderList.h"
#include "core/script/CaseBlindMap.h"
#include "core/script/syntax/Lines.h"

#include <algorithm>
#include <map>

namespace lacquer {
namespace {

/// The comment of a patch's archive.
constexpr const char* patchMark = "A patch written by Lacquer.";

SourcePointer savedRevision(const EditedScript& edited) {
    return std::make_shared<const SourceFile>(edited.source->file(), edited.saved.value_or(""),
                                              edited.source->script()->dialect);
}

/// The definitions of one revision that another does not have.
std::vector<DefinitionRef> definitionsOnlyIn(const SourcePointer& source, const SourcePointer& other) {
    CaseBlindMap<std::vector<DefinitionRef>> others;
    for (const DefinitionRef& definition : definitionsIn(other))
        others[definition.name()].push_back(definition);
    std::vector<DefinitionRef> found;
    std::set<std::string> names;
    for (const DefinitionRef& definition : definitionsIn(source)) {
        std::vector<DefinitionRef>& namesakes = others[definition.name()];
        const auto twin = std::ranges::find_if(
            namesakes, [&](const DefinitionRef& namesake) { return haveSameWords(definition, namesake); });
        if (twin != namesakes.end())
            namesakes.erase(twin);
        else if (names.insert(asciiLower(definition.name())).second)
            found.push_back(definition);
    }
    return found;
}

/// The words and comments outside the definitions of those names.
std::string textBeside(const SourceFile& source, const std::vector<DefinitionRef>& named) {
    TextEdit cuts;
    for (const DefinitionOutline& outline : source.definitions()) {
        if (std::ranges::count(named, outline.name, &DefinitionRef::name) != 0)
            cuts.push_back({outline.span, {}});
    }
    std::string text = applyEdit(source.text(), cuts);
    std::erase_if(text, [](char c) { return static_cast<unsigned char>(c) <= ' '; });
    return text;
}

/// For a plan that carries only the changed definitions elsewhere.
Result<SavePlan> withoutHome(Result<SavePlan> plan, const EditedScript& edited) {
    if (plan) {
        const std::vector<DefinitionRef> changed = changedDefinitions(edited);
        plan->home.reset();
        plan->dropsEdits = textBeside(*edited.source, changed) != textBeside(*savedRevision(edited), changed);
    }
    return plan;
}

Failure brokenBraces(const SourceFile& script) {
    return {
        {LACQUER_TR_NOOP("The game cannot read %1 as it is now, and would lose its other materials. Mend its braces "
                         "first, or keep your text with Save As."),
         script.file().path}};
}

OverrideRequest requestFor(const Game& game, const EditedScript& edited) {
    OverrideRequest request{.winners = changedDefinitions(edited)};
    std::erase_if(request.winners, [](const DefinitionRef& one) { return one.name().size() > longestMaterialName; });
    const SourcePointer saved = savedRevision(edited);
    const bool isMended = saved->hasBrokenBraces();
    for (const DefinitionRef& gone : isMended ? definitionsIn(saved) : definitionsOnlyIn(saved, edited.source)) {
        const std::optional<DefinitionRef> used = usedDefinition(game, gone.outline());
        if (isMended || !used || !used->source->isScript() || haveSameWords(*used, gone))
            request.freeNames.insert(asciiLower(gone.name()));
    }
    return request;
}

/// The images and videos of the definitions that players would not have: a pure server reads no loose file.
Result<std::vector<PackedFile>> filesToBring(const Game& game, const std::vector<DefinitionRef>& definitions,
                                             const Game& origin, const Destination& destination) {
    const auto hasOneOf = [&](const std::vector<const GameFile*>& candidates) {
        return std::ranges::any_of(candidates, [&](const GameFile* candidate) {
            return std::ranges::any_of(game.files()->copiesOf(candidate->path), [&](const GameFile* copy) {
                return copy->container != destination.container && (copy->packed || !destination.packed);
            });
        });
    };
    std::set<std::string> paths;
    for (const DefinitionRef& definition : definitions) {
        const CompiledMaterial compiled = origin.compile(definition);
        for (const ImageLoad& load : compiled.imageLoads) {
            if (!hasOneOf(game.files()->imageCandidates(load.spelling)))
                paths.insert(load.path);
        }
        for (const std::string& video : videosOf(compiled.material)) {
            if (!hasOneOf(game.files()->copiesOf(videoPath(video))))
                paths.insert(videoPath(video));
        }
    }
    std::vector<PackedFile> files;
    for (const std::string& path : paths) {
        const GameFile* file = origin.files()->find(path);
        if (file == nullptr || file->container == destination.container)
            continue;
        Result<std::string> bytes = origin.files()->read(*file);
        if (!bytes)
            return bytes.failure();
        const GameFile* brought = game.files()->find(path);
        const Result<std::string> earlier = brought != nullptr && brought->container == destination.container
                                                ? game.files()->read(*brought)
                                                : Failure{};
        if (!earlier || *earlier != *bytes)
            files.push_back({file->path, std::move(*bytes)});
    }
    return files;
}

/// A patch grows: it keeps what it held.
Result<FileChange> patchWith(const Game& game, std::vector<PackedFile> files, const std::string& patch) {
    std::map<std::string, PackedFile> byPath;
    for (PackedFile& file : files)
        byPath[asciiLower(file.path)] = std::move(file);
    for (const GameFile* used : game.files()->list()) {
        for (const GameFile* copy : game.files()->copiesOf(used->path)) {
            if (copy->container != patch || byPath.contains(asciiLower(copy->path)))
                continue;
            Result<std::string> bytes = game.files()->read(*copy);
            if (!bytes)
                return bytes.failure();
            byPath[asciiLower(copy->path)] = {copy->path, std::move(*bytes)};
        }
    }
    Archive archive{.comment = patchMark};
    for (auto& [key, file] : byPath)
        archive.files.push_back(std::move(file));
    return FileChange{patch, std::move(archive), [](std::string_view existing) {
                          return existing.ends_with(patchMark)
                                     ? Message{}
                                     : Message{LACQUER_TR_NOOP("It is no patch of Lacquer's.")};
                      }};
}

Result<SavePlan> planWriting(const GamePointer& game, const OverrideRequest& request, const Game& origin,
                             const Destination& destination) {
    Result<std::vector<ScriptText>> scripts = planOverride(game, request, destination);
    if (!scripts)
        return scripts.failure();
    Result<std::vector<PackedFile>> files = filesToBring(*game, request.winners, origin, destination);
    if (!files)
        return files.failure();
    SavePlan plan{.scripts = std::move(*scripts)};
    if (!request.texts.empty())
        plan.home = plan.scripts.front().file;
    if (destination.packed) {
        for (const ScriptText& script : plan.scripts)
            files->push_back({script.file.path, script.bytes});
        if (files->empty())
            return plan;
        Result<FileChange> patch = patchWith(*game, std::move(*files), destination.container);
        if (!patch)
            return patch.failure();
        plan.changes.files.push_back(std::move(*patch));
        return plan;
    }
    for (const auto& [file, bytes] : plan.scripts) {
        const SourcePointer old = game->sourceAt(file.location());
        plan.changes.files.push_back(
            {file.location(), bytes, unchangedSince(old ? std::optional<std::string>{old->text()} : std::nullopt)});
    }
    for (PackedFile& file : *files)
        plan.changes.files.push_back(
            {GameFile{file.path, destination.container}.location(), std::move(file.bytes), unchangedSince({})});
    return plan;
}

/// The definition under another name. What it took from its name, it now says.
std::string renamedCopy(const Game& game, const DefinitionRef& definition, std::string_view name) {
    const std::string_view text = definition.source->text();
    const Block& body = scriptOf(definition).body;
    TextEdit edit = renameDefinition(definition, name);
    std::ranges::move(nameImplicitImages(scriptOf(definition), definition.name()), std::back_inserter(edit));
    if (const GameFile* image = game.files()->findImage(definition.name());
        image != nullptr && !hasEditorImage(scriptOf(definition)))
        edit.push_back(insertLineAfter(text, body.open->span.end, "\t", "qer_editorimage " + image->path));
    const Span span = definition.outline().span;
    const std::string edited = applyEdit(text, edit);
    return edited.substr(span.begin, edited.size() - span.begin - (text.size() - span.end));
}

}  // namespace

std::vector<DefinitionRef> changedDefinitions(const EditedScript& edited) {
    return definitionsOnlyIn(edited.source, savedRevision(edited));
}

Result<SavePlan> planSaveAs(const GamePointer& game, const EditedScript& edited, const GameFile& file,
                            LossGuard guard) {
    if (edited.source->hasBrokenBraces())
        return brokenBraces(*edited.source);
    OverrideRequest request = requestFor(*game, edited);
    request.texts = {{file, std::string{edited.source->text()}}};
    const SourcePointer replaced = game->sourceAt(file.location());
    const bool movesIn = file.location() != edited.source->file().location();
    for (const DefinitionRef& gone : replaced&& movesIn ? definitionsIn(replaced) : std::vector<DefinitionRef>{})
        request.freeNames.insert(asciiLower(gone.name()));
    Result<SavePlan> plan = planWriting(game, request, *game, {file.container});
    if (plan)
        plan->changes.files.front().guard = std::move(guard);
    return plan;
}

Result<SavePlan> planSaveInto(const GamePointer& game, const EditedScript& edited, const Destination& destination) {
    if (edited.source->hasBrokenBraces())
        return brokenBraces(*edited.source);
    OverrideRequest request = requestFor(*game, edited);
    const GameFile& origin = edited.source->file();
    const GamePointer view = withoutLooseScriptsAbove(game, destination);
    const auto inUse = std::ranges::find_if(view->sources(), [&](const SourcePointer& source) {
        return equalsIgnoringCase(source->file().path, origin.path) && !view->isShadowed(*source);
    });
    // Where the game has another text under that name by now, replacing it would undo that.
    const bool canCopy = request.winners.empty() || !wouldBeHidden(*game, origin.path, destination);
    if (inUse == view->sources().end() || ((*inUse)->text() == edited.saved && canCopy)) {
        request.texts = {
            {{origin.path, destination.container, destination.packed}, std::string{edited.source->text()}}};
        return planWriting(game, request, *game, destination);
    }
    if (request.winners.empty())
        return Failure{{LACQUER_TR_NOOP("The game reads %1 in place of this file. Make this change there, or keep your "
                                        "text with Save As."),
                        (*inUse)->file().location()}};
    request.freeNames.clear();
    return withoutHome(planWriting(game, request, *game, destination), edited);
}

Result<SavePlan> planCopies(const GamePointer& game, const EditedScript& edited, const std::vector<std::string>& names,
                            const std::string& folder) {
    if (edited.source->hasBrokenBraces())
        return brokenBraces(*edited.source);
    const GameFile file = fittingFileFor(*game, names.at(0), Format::Script, {folder});
    const SourcePointer own = game->sourceAt(file.location());
    std::string text{own ? own->text() : ""};
    const std::vector<DefinitionRef> changed = changedDefinitions(edited);
    std::set<std::string> taken;
    for (std::size_t i = 0; i < changed.size(); ++i) {
        if (!game->definitionsOf(names.at(i)).empty() || !taken.insert(asciiLower(names[i])).second)
            return Failure{{LACQUER_TR_NOOP("The game has a material named %1 already."), names[i]}};
        text = applyEdit(text, {appendDefinition(text, renamedCopy(*game, changed[i], names[i]))});
    }
    Result<SavePlan> plan = withoutHome(planWriting(game, {.texts = {{file, text}}}, *game, {folder}), edited);
    if (!plan)
        return plan;
    if (std::optional<FileChange> list = listScript(*game, file))
        plan->changes.files.push_back(std::move(*list));
    return plan;
}

Result<SavePlan> planWinners(const GamePointer& game, const std::vector<DefinitionRef>& winners, const Game& origin,
                             const Destination& destination) {
    return planWriting(game, {.winners = winners}, origin, destination);
}

}  // namespace lacquer
