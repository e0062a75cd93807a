#include "core/game/FileChecks.h"

#include "core/game/DefinitionIndex.h"
#include "core/game/Explain.h"
#include "core/game/GameInputs.h"
#include "core/game/Limits.h"
#include "core/script/Suggestions.h"

#include <QFileInfo>

#include <algorithm>

namespace lacquer {
namespace {

constexpr std::size_t longestScriptPath = 63;

/// What the game goes without because of a fault of this file.
std::vector<std::string> materialsLostWith(const Game& game, const SourceFile& source) {
    std::vector<std::string> names;
    if (source.script() != nullptr && source.script()->derailsLaterFiles) {
        for (const RankedDefinition& leader : game.materials()) {
            if (leader.standing == Standing::Unreachable && leader.definition.name().size() <= longestMaterialName)
                names.push_back(leader.definition.name());
        }
        return names;
    }
    for (const DefinitionOutline& definition : source.definitions()) {
        if (!usedDefinition(game, definition))
            names.push_back(definition.name);
    }
    return names;
}

Span firstLineOf(const SourceFile& source) {
    return source.lines().lineSpan(1);
}

Diagnostic shadowedFile(const Game& game, const SourceFile& source) {
    const std::vector<std::string> lost = materialsLostWith(game, source);
    const auto stronger = std::ranges::find_if(game.sources(), [&](const SourcePointer& other) {
        return equalsIgnoringCase(other->file().path, source.file().path) && other->file().rank >= 0 &&
               !game.isShadowed(*other);
    });
    Message message{LACQUER_TR_NOOP("The game never reads this file, because %1 has one of the same name."),
                    QFileInfo{(*stronger)->file().container}.fileName().toStdString()};
    if (!lost.empty())
        message.then(
            {LACQUER_TR_NOOP("Materials that only this copy defines: %1, such as '%2'."), lost.size(), lost.front()});
    return {"script-file-shadowed", lost.empty() ? Severity::Hint : Severity::Warning, firstLineOf(source),
            std::move(message)};
}

/// The level editor and the map compiler read only the scripts on the list, if there is one.
std::optional<Diagnostic> missingFromShaderList(const Game& game, const SourceFile& source) {
    const GameFile& file = source.file();
    const auto isForBrushes = [](const DefinitionOutline& d) { return startsWithIgnoringCase(d.name, "textures/"); };
    const std::string listPath = std::string{scriptFolder(game.options().dialect)} + "/shaderlist.txt";
    const std::vector<const GameFile*> lists = game.files()->copiesOf(listPath);
    if (file.packed || file.rank < 0 || lists.empty() || std::ranges::none_of(source.definitions(), isForBrushes))
        return std::nullopt;

    const std::string stem{withoutExtension(std::string_view{file.path}.substr(file.path.rfind('/') + 1))};
    Diagnostic problem{
        "not-in-shaderlist",
        Severity::Warning,
        firstLineOf(source),
        {LACQUER_TR_NOOP(
             "'%1' is not in %2. The game does not mind, but the level editor and the map compiler skip this script."),
         stem, listPath}};
    for (const GameFile* list : lists) {
        const Result<std::string> bytes = game.files()->read(*list, limits::scriptBytes);
        if (!bytes)
            return std::nullopt;
        const std::shared_ptr<const SyntaxTree> words = parseScript(*bytes);
        if (std::ranges::any_of(words->tokens, [&](const Token& word) {
                return equalsIgnoringCase(word.text, stem) || equalsIgnoringCase(word.text, stem + ".shader");
            }))
            return std::nullopt;
        if (list != lists.front() || list->packed)
            continue;
        const auto end = static_cast<std::uint32_t>(bytes->size());
        const std::string ending{usualLineEnding(*bytes)};
        Replacement change{{end, end}, (bytes->empty() || bytes->ends_with('\n') ? "" : ending) + stem + ending};
        for (const ScriptComment& comment : words->comments) {
            const std::string_view text = comment.span.in(words->text);
            if (equalsIgnoringCase(text.substr(std::min(text.find_first_not_of("/ \t"), text.size())), stem)) {
                problem.message.then({LACQUER_TR_NOOP("Its entry on line %1 is commented out."),
                                      LineIndex{*bytes}.lineOf(comment.span.begin)});
                change = {comment.span, stem};
            }
        }
        problem.fixes = {{{LACQUER_TR_NOOP("Add it to the list")}, {change}, false, list->path}};
    }
    return problem;
}

std::optional<Diagnostic> unreachableName(const DefinitionRef& definition) {
    const std::string& name = definition.name();
    const Span span = definition.outline().nameSpan;
    Diagnostic problem{.id = "name-unreachable", .severity = Severity::Warning, .span = span, .material = name};
    std::string better{withoutExtension(name)};
    std::ranges::replace(better, '\\', '/');
    if (name.size() > longestMaterialName)
        problem.message = {LACQUER_TR_NOOP("A name can have only %1 bytes, so the game never uses this definition."),
                           longestMaterialName};
    else if (better.size() != name.size())
        problem.message = {LACQUER_TR_NOOP(
            "The game drops the extension from a name before it looks for it, so it never finds this definition.")};
    else if (better != name)
        problem.message = {LACQUER_TR_NOOP("Levels spell names with '/', which the game does not take for '\\', so "
                                           "they do not find this definition.")};
    else
        return std::nullopt;
    if (better != name && definition.source->script() != nullptr && span.size() == name.size())
        problem.fixes = {replacementFix(span, better)};
    return problem;
}

/// Files in the same folder whose names are a slip away from the missing one's.
std::optional<std::string> similarImage(const Game& game, const CompiledMaterial& compiled, std::string_view name) {
    std::vector<std::string_view> stems;
    const std::string_view folder = name.substr(0, name.rfind('/') + 1);
    for (const GameFile* file : folder.empty() ? std::vector<const GameFile*>{} : game.files()->list(folder)) {
        const std::string_view stem =
            withoutExtension(file->path).substr(std::min(folder.size(), withoutExtension(file->path).size()));
        const bool takenAlready =
            std::ranges::find(compiled.imageLoads, file->path, &ImageLoad::path) != compiled.imageLoads.end();
        if (!takenAlready && game.files()->findImage(file->path) == file)
            stems.push_back(stem);
    }
    const std::optional<Suggestion> near = nearestWord(withoutExtension(name).substr(folder.size()), stems);
    if (!near || !near->certain)
        return std::nullopt;
    return game.files()->findImage(std::string{folder}.append(near->word))->path;
}

}  // namespace

Diagnostic badScriptPath(std::string_view path) {
    Message message = path.size() > longestScriptPath
                          ? Message{LACQUER_TR_NOOP("A script's path can have only %1 bytes, and '%2' has more."),
                                    longestScriptPath, path}
                          : Message{LACQUER_TR_NOOP("The game takes '%1' for a script, because its folder starts with "
                                                    "'scripts', and then cannot open it."),
                                    path};
    return {"bad-script-path", Severity::Error, {}, message.then({LACQUER_TR_NOOP("The game does not start.")})};
}

std::vector<const GameFile*> unopenableScripts(const Game& game) {
    const std::string folder{scriptFolder(game.options().dialect)};
    std::vector<const GameFile*> files = game.files()->list(folder, ".shader");
    std::erase_if(files, [&](const GameFile* file) {
        const auto slashes = std::ranges::count(file->path, '/');
        return !file->packed || file->path[folder.size()] == '/' || slashes < 1 || slashes > 2;
    });
    return files;
}

std::vector<Diagnostic> checkWholeFile(const Game& game, const SourceFile& source) {
    const SyntaxTree* tree = source.script();
    std::vector<Diagnostic> problems = tree != nullptr ? tree->diagnostics : source.explicitFile()->diagnostics;
    std::erase_if(problems, [](const Diagnostic& problem) { return !problem.material.empty(); });
    const std::vector<std::string> lost =
        problems.empty() ? std::vector<std::string>{} : materialsLostWith(game, source);
    for (Diagnostic& problem : problems)
        problem.lostMaterials = problem.severity == Severity::Error ? lost : std::vector<std::string>{};

    if (game.isShadowed(source))
        problems.push_back(shadowedFile(game, source));
    if (tree == nullptr)
        return problems;
    if (source.file().rank >= 0 && source.file().path.size() > longestScriptPath)
        problems.push_back(badScriptPath(source.file().path));
    if (source.text().starts_with(byteOrderMark)) {
        const Span mark{0, static_cast<std::uint32_t>(byteOrderMark.size())};
        problems.push_back({"byte-order-mark",
                            Severity::Warning,
                            mark,
                            {LACQUER_TR_NOOP("The file starts with a byte order mark. The game on a PC skips it, but "
                                             "builds for ARM and some tools lose the whole file.")},
                            {{{LACQUER_TR_NOOP("Remove it")}, {{mark, ""}}}}});
    }
    if (std::optional<Diagnostic> problem = missingFromShaderList(game, source))
        problems.push_back(std::move(*problem));
    return problems;
}

std::vector<Diagnostic> checkStanding(const Game& game, const DefinitionRef& definition, const Material& material) {
    std::vector<Diagnostic> problems;
    if (std::optional<Diagnostic> problem = unreachableName(definition))
        problems.push_back(std::move(*problem));

    const Standing standing = game.standingOf(definition);
    const GameFile& file = definition.source->file();
    const auto sameResult = [&](const DefinitionRef& other) {
        Material theirs = game.compile(other).material;
        theirs.name = material.name;
        return theirs == material;
    };
    const auto report = [&](const DefinitionRef& other, Message message) {
        // A copy that says the same changes nothing, until somebody edits it.
        problems.push_back({"duplicate-definition",
                            sameResult(other) ? Severity::Hint : Severity::Warning,
                            definition.outline().nameSpan,
                            std::move(message),
                            {},
                            definition.name()});
    };
    if (standing == Standing::LaterInFile || standing == Standing::OtherFileWins || standing == Standing::ExplicitWins)
        report(*usedDefinition(game, definition.outline()),
               Message{LACQUER_TR_NOOP("This definition is never used.")}.then(explainStanding(game, definition)));

    if (standing != Standing::Used || file.packed || definition.source->script() == nullptr)
        return problems;

    // Between loose files the winner is a matter of luck, so it is in as much danger as the loser.
    const std::vector<RankedDefinition> all = game.definitionsOf(definition.name());
    const auto rival = std::ranges::find_if(all, [&](const RankedDefinition& other) {
        return other.standing == Standing::OtherFileWins && other.definition.source->file().container == file.container;
    });
    if (rival != all.end()) {
        report(rival->definition, Message{LACQUER_TR_NOOP("'%1' is also defined on line %2 of %3."), definition.name(),
                                          rival->definition.line(), rival->definition.source->file().path}
                                      .then({LACQUER_TR_NOOP("Between loose scripts the winner depends on load order, "
                                                             "and differs between systems and engines.")}));
    }
    return problems;
}

void checkImageFiles(const Game& game, const DefinitionRef& definition, const CompiledMaterial& compiled,
                     std::vector<Diagnostic>& problems) {
    const bool editable = !definition.source->file().packed;
    for (const ImageLoad& load : compiled.imageLoads) {
        const bool spelledOut = load.span.in(definition.source->text()) == load.spelling;
        if (load.path.empty()) {
            const auto problem = std::ranges::find_if(
                problems, [&](const Diagnostic& d) { return d.span == load.span && d.id.ends_with("not-found"); });
            const std::optional<std::string> similar =
                problem != problems.end() && editable ? similarImage(game, compiled, load.spelling) : std::nullopt;
            if (similar)
                problem->message.then({LACQUER_TR_NOOP("There is a similar file, %1."), *similar});
            if (similar && spelledOut)
                problem->fixes.push_back(replacementFix(load.span, *similar));
            continue;
        }
        std::string written{withoutExtension(load.spelling)};
        std::ranges::replace(written, '\\', '/');
        const std::string_view actual = withoutExtension(load.path);
        const GameFile* file =
            written != actual && equalsIgnoringCase(written, actual) ? game.files()->find(load.path) : nullptr;
        if (file != nullptr && !file->packed && (problems.empty() || problems.back().span != load.span)) {
            problems.push_back({"image-case-mismatch",
                                Severity::Warning,
                                load.span,
                                {LACQUER_TR_NOOP("The file is spelled '%1'. Until it is packed, the game on Linux does "
                                                 "not find it under other capitals."),
                                 load.path},
                                spelledOut ? std::vector{replacementFix(load.span, load.path)} : std::vector<Fix>{},
                                definition.name()});
        }
    }
}

}  // namespace lacquer
