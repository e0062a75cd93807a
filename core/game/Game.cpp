#include "core/game/Game.h"

#include "core/game/LoadOrder.h"
#include "core/game/Parallel.h"
#include "core/game/SourceList.h"
#include "core/game/files/AssetLoading.h"
#include "core/game/files/ImageSearch.h"
#include "core/script/DialectDrawing.h"

#include <algorithm>
#include <ranges>

namespace lacquer {

namespace {

bool isSameFile(const GameFile& a, const GameFile& b) {
    return (a.path == b.path && a.container == b.container) || (!a.packed && !b.packed && a.location() == b.location());
}

/// The compiler knows only that it got no image, and "does not exist" would puzzle an author who sees the file.
CompiledMaterial withUnusableImagesExplained(CompiledMaterial compiled, const FileSystem& files) {
    for (const ImageLoad& load : compiled.imageLoads) {
        const auto problem = std::ranges::find_if(compiled.diagnostics, [&](const Diagnostic& one) {
            return load.path.empty() && one.span == load.span && one.id.ends_with("not-found");
        });
        Message cause = problem != compiled.diagnostics.end() ? whyImageIsUnusable(files, load.spelling) : Message{};
        if (cause.empty())
            continue;
        for (Message& consequence : problem->message.following)
            cause.then(std::move(consequence));
        problem->message = std::move(cause);
    }
    return compiled;
}

}  // namespace

Game::Game(GameSetup setup, std::shared_ptr<const FileSystem> files, std::vector<Failure> problems,
           DefinitionIndex index, std::set<std::string> edited)
    : m_setup{std::move(setup)}, m_files{std::move(files)}, m_problems{std::move(problems)}, m_index{std::move(index)},
      m_edited{std::move(edited)} {
    for (const std::string_view name : startUpMaterials) {
        ResolvedMaterial material = resolve(name, Usage::Model);
        for (ImageLoad& load : material.compiled.imageLoads) {
            if (!load.path.empty())
                m_startUpImages.push_back(std::move(load));
        }
    }
}

Result<GamePointer> Game::load(std::shared_ptr<const FileSystem> files, GameSetup setup, const Progress& progress,
                               const Game* last) {
    std::vector<Failure> problems = files->problems();
    Result<std::vector<SourcePointer>> sources =
        loadSources(*files, setup.inputFiles, setup.dialect, last, progress, problems);
    if (!sources)
        return sources.failure();
    const bool isAsBefore = last != nullptr && last->dialect() == setup.dialect && last->sources() == *sources;
    DefinitionIndex index = isAsBefore ? last->m_index : DefinitionIndex{std::move(*sources), setup.dialect};
    return std::make_shared<const Game>(std::move(setup), std::move(files), std::move(problems), std::move(index));
}

GamePointer Game::withText(const GameFile& file, std::string bytes) const {
    std::vector<std::pair<GameFile, std::string>> texts;
    texts.emplace_back(file, std::move(bytes));
    return withTexts(std::move(texts));
}

GamePointer Game::withTexts(std::vector<std::pair<GameFile, std::string>> texts, const Game* parsedIn) const {
    constexpr std::size_t mostTreesKept = 100;
    // Each with the revision that it replaces, if any.
    std::vector<std::pair<SourcePointer, SourcePointer>> revisions(texts.size());
    forEachInParallel(texts.size(), [&](std::size_t i) {
        auto& [file, bytes] = texts[i];
        auto& [revised, old] = revisions[i];
        const std::vector<SourcePointer> named = m_index.sourcesNamed(fileNameOf(file.path));
        const auto known =
            std::ranges::find_if(named, [&file = file](const auto& one) { return isSameFile(one->file(), file); });
        old = known != named.end() ? *known : nullptr;
        GameFile placed = old ? old->file() : placeInGame(*m_files, file, dialect());
        revised =
            parsedIn != nullptr && parsedIn->dialect() == dialect() ? parsedIn->sourceAt(placed.location()) : nullptr;
        if (revised && revised->file() == placed && revised->text() == bytes)
            return;
        const auto parsed = std::make_shared<SourceFile>(std::move(placed), std::move(bytes), dialect());
        if (i >= mostTreesKept)
            parsed->dropTree();
        revised = parsed;
    });
    std::set<std::string> edited = m_edited;
    for (const auto& [revised, old] : revisions) {
        if (revised->file().packed)
            edited.insert(revised->file().location());
    }
    const auto withIndex = [&](DefinitionIndex index) {
        return std::make_shared<const Game>(m_setup, m_files, m_problems, std::move(index), std::move(edited));
    };
    if (revisions.size() == 1 && revisions.front().second)
        return withIndex(m_index.with(*revisions.front().second, revisions.front().first));
    std::vector<SourcePointer> all = sources();
    for (auto& [revised, old] : revisions)
        (old ? all[static_cast<std::size_t>(placeOf(*old))] : all.emplace_back()) = std::move(revised);
    if (all.size() > sources().size())
        putInLoadOrder(all, *m_files, dialect());
    return withIndex({std::move(all), dialect()});
}

GamePointer Game::without(const GameFile& file) const {
    return without([&](const SourceFile& source) { return isSameFile(source.file(), file); });
}

GamePointer Game::without(const std::function<bool(const SourceFile&)>& isLeftOut) const {
    std::vector<SourcePointer> kept = sources();
    std::erase_if(kept, [&](const SourcePointer& source) { return isLeftOut(*source); });
    putInLoadOrder(kept, *m_files, dialect());
    return std::make_shared<const Game>(m_setup, m_files, m_problems, DefinitionIndex{std::move(kept), dialect()},
                                        m_edited);
}

SourcePointer Game::sourceAt(std::string_view location) const {
    for (SourcePointer& source : m_index.sourcesNamed(fileNameOf(location))) {
        if (location.starts_with(source->file().container) && source->file().location() == location)
            return std::move(source);
    }
    return nullptr;
}

std::vector<SourcePointer> Game::sourcesWithPath(std::string_view path) const {
    std::vector<SourcePointer> found = m_index.sourcesNamed(fileNameOf(path));
    std::erase_if(found, [&](const SourcePointer& source) { return !equalsIgnoringCase(source->file().path, path); });
    return found;
}

bool Game::isInput(const SourceFile& source) const {
    const std::string location = source.file().location();
    const auto holdsIt = [&](const std::string& root) { return location.starts_with(pathBelow(root)); };
    return isNamedInput(source) || std::ranges::any_of(setup().inputRoots, holdsIt);
}

bool Game::isOwn(const DefinitionRef& definition) const {
    const auto textOf = [](const DefinitionRef& one) { return one.outline().span.in(one.source->text()); };
    const auto isItsOriginal = [&](const RankedDefinition& other) {
        const SourceFile& source = *other.definition.source;
        return other.standing == Standing::FileShadowed && !isInput(source) &&
               equalsIgnoringCase(source.file().path, definition.source->file().path) &&
               textOf(other.definition) == textOf(definition);
    };
    // Without the mark it may be the user's own script, over an earlier release of it.
    return isInput(*definition.source) &&
           (!definition.source->isStockCopy() || std::ranges::none_of(definitionsOf(definition.name()), isItsOriginal));
}

bool Game::isOwn(const SourceFile& source) const {
    if (!isInput(source) || !source.isStockCopy())
        return isInput(source);
    return source.isSkipped() ||
           std::ranges::any_of(definitionsIn(sourceAt(source.file().location())),
                               [this](const DefinitionRef& definition) { return isOwn(definition); });
}

bool Game::isNamedInput(const SourceFile& source) const {
    return std::ranges::count(setup().inputFiles, source.file().location()) != 0;
}

std::optional<DefinitionRef> Game::find(std::string_view request, Usage usage) const {
    return m_index.find(withoutExtension(request), usage);
}

const DrawRules& Game::drawRules() const {
    return drawingOf(dialect()).frame;
}

PlayerSettings Game::inEffect(PlayerSettings settings) const {
    settings.overbrightBits = drawRules().overbrightBits.value_or(settings.overbrightBits);
    return settings;
}

CompileOptions Game::compileOptions(Usage usage, const PlayerSettings& settings) const {
    CompileOptions options{.usage = usage, .settings = inEffect(settings), .startUpImages = m_startUpImages};
    const auto finder = [this](const GameFile* (FileSystem::*lookUp)(std::string_view) const) {
        return [this, lookUp](std::string_view name) -> std::optional<std::string> {
            if (const GameFile* file = (*m_files.*lookUp)(name))
                return file->path;
            return m_setup.assumeImages ? std::optional{std::string{name}} : std::nullopt;
        };
    };
    options.findImage = [this, find = finder(&FileSystem::findImage)](std::string_view name) {
        return isSoughtByStage(*m_files, name) ? find(name) : std::nullopt;
    };
    options.findVideo = finder(&FileSystem::find);
    options.isTranslucent = [this](std::string_view path) {
        const bool lacksAlpha = endsWithIgnoringCase(path, ".jpg") && alphaJpegOf(*m_files, path) == nullptr;
        const Result<LoadedImage> loaded = lacksAlpha ? Failure{} : loadImage(*m_files, path);
        for (std::size_t alpha = 3; loaded && alpha < loaded->image.rgba.size(); alpha += 4) {
            if (loaded->image.rgba[alpha] != 255)
                return true;
        }
        return false;
    };
    return options;
}

CompiledMaterial Game::compile(const DefinitionRef& definition, Usage usage, const PlayerSettings& settings) const {
    return compileWith(definition, compileOptions(usage, settings));
}

CompiledMaterial Game::compileWith(const DefinitionRef& definition, const CompileOptions& options) const {
    CompiledMaterial compiled = withUnusableImagesExplained(definition.compile(options), *m_files);
    if (definition.source->isSkipped())
        compiled.verdict = Verdict::FileSkipped;
    return compiled;
}

ResolvedMaterial Game::resolve(std::string_view request, Usage usage, const PlayerSettings& settings,
                               const FileFinder& findLoaded) const {
    const std::optional<DefinitionRef> definition = find(request, usage);
    CompileOptions options = compileOptions(usage, settings);
    if (!definition) {
        options.findImage = [this, ofStage = options.findImage](std::string_view name) {
            const GameFile* file = m_files->findImage(imageNameOfMaterial(*m_files, name));
            return file != nullptr ? file->path : m_setup.assumeImages ? ofStage(name) : std::nullopt;
        };
    }
    if (findLoaded) {
        options.findImage = [&findLoaded, findFile = options.findImage](std::string_view name) {
            const std::optional<std::string> path = findFile(name);
            return path ? path : findLoaded(name);
        };
    }
    if (!definition)
        return {std::nullopt, withUnusableImagesExplained(compileUnscripted(request, options, dialect()), *m_files)};
    ResolvedMaterial resolved{definition, compileWith(*definition, options)};
    const Span name = definition->outline().nameSpan;
    if (withoutExtension(request) != request)
        resolved.compiled.notes.push_back({Rule::NameExtensionStripped, name, name});
    if (m_index.isDefinedTwice(definition->name()))
        resolved.compiled.notes.push_back({Rule::DuplicatePrecedence, name, name});
    return resolved;
}

std::optional<DefinitionRef> usedDefinition(const Game& game, const DefinitionOutline& named) {
    return game.find(named.name + ".", named.usage);
}

}  // namespace lacquer
