#include "core/game/Game.h"

#include "core/game/LoadOrder.h"
#include "core/game/SourceList.h"
#include "core/game/files/AssetLoading.h"
#include "core/game/files/ImageSearch.h"
#include "core/script/DialectDrawing.h"

#include <algorithm>
#include <ranges>

namespace lacquer {

namespace {

bool isMarkedAsCopy(const SourceFile& source) {
    const SyntaxTree* tree = source.script();
    return tree != nullptr &&
           std::ranges::any_of(tree->comments | std::views::reverse, [&](const ScriptComment& comment) {
               return comment.wordsIn(tree->text).starts_with(stockCopyMark);
           });
}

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
           std::vector<SourcePointer> sources)
    : m_setup{std::move(setup)}, m_files{std::move(files)}, m_problems{std::move(problems)},
      m_sources{std::move(sources)} {
    for (const std::string_view name : startUpMaterials) {
        ResolvedMaterial material = resolve(name, Usage::Model);
        for (ImageLoad& load : material.compiled.imageLoads) {
            if (!load.path.empty())
                m_startUpImages.push_back(std::move(load));
        }
    }
}

GamePointer Game::withSources(std::vector<SourcePointer> sources) const {
    return std::make_shared<const Game>(m_setup, m_files, m_problems, std::move(sources));
}

Result<GamePointer> Game::load(std::shared_ptr<const FileSystem> files, GameSetup setup, const Progress& progress) {
    std::vector<Failure> problems = files->problems();
    Result<std::vector<SourcePointer>> sources =
        loadSources(*files, setup.inputFiles, setup.dialect, progress, problems);
    if (!sources)
        return sources.failure();
    return std::make_shared<const Game>(std::move(setup), std::move(files), std::move(problems), std::move(*sources));
}

GamePointer Game::withText(const GameFile& file, std::string bytes) const {
    std::vector<SourcePointer> sources = m_sources;
    const auto known =
        std::ranges::find_if(sources, [&](const SourcePointer& source) { return isSameFile(source->file(), file); });
    const GameFile placed = known != sources.end() ? (*known)->file() : placeInGame(*m_files, file, dialect());
    auto source = std::make_shared<const SourceFile>(placed, std::move(bytes), dialect());
    if (known != sources.end()) {
        *known = std::move(source);
    } else {
        sources.push_back(std::move(source));
        putInLoadOrder(sources, *m_files, dialect());
    }
    return withSources(std::move(sources));
}

GamePointer Game::without(const GameFile& file) const {
    return without([&](const SourceFile& source) { return isSameFile(source.file(), file); });
}

GamePointer Game::without(const std::function<bool(const SourceFile&)>& isLeftOut) const {
    std::vector<SourcePointer> sources = m_sources;
    std::erase_if(sources, [&](const SourcePointer& source) { return isLeftOut(*source); });
    putInLoadOrder(sources, *m_files, dialect());
    return withSources(std::move(sources));
}

SourcePointer Game::sourceAt(std::string_view location) const {
    const auto found = std::ranges::find_if(m_sources, [&](const SourcePointer& source) {
        return location.starts_with(source->file().container) && source->file().location() == location;
    });
    return found != m_sources.end() ? *found : nullptr;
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
    return isInput(*definition.source) && (std::ranges::none_of(definitionsOf(definition.name()), isItsOriginal) ||
                                           !isMarkedAsCopy(*definition.source));
}

bool Game::isOwn(const SourceFile& source) const {
    if (!isInput(source) || !isMarkedAsCopy(source))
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
