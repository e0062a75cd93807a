#include "core/game/Parallel.h"
#include "core/game/VisibleStages.h"
#include "core/game/files/AssetLoading.h"
#include "core/game/files/Paths.h"
#include "core/jobs/checks/StockChanges.h"
#include "core/jobs/needs/LevelOutline.h"
#include "core/jobs/web/WebPage.h"
#include "core/script/ToolLines.h"

#include <algorithm>
#include <map>
#include <set>

namespace lacquer {
namespace {

bool liesInAny(const GameFile& file, const std::vector<std::string>& roots) {
    const std::string location = file.location();
    return std::ranges::any_of(roots, [&](const std::string& root) { return location.starts_with(pathBelow(root)); });
}

bool isOfBaseGame(const Game& game, const GameFile& file) {
    return isStockArchive(file.container) ||
           (liesInAny(file, game.setup().baseGames) && !liesInAny(file, game.setup().inputRoots));
}

/// Chooses what a gallery shows.
class Curator {
public:
    Curator(const Game& game, WebPlan& plan) : m_game{game}, m_plan{plan} {}

    /// The inputs' own, without a game's own pk3s among them, unless there is nothing else.
    void addOwn(const Progress& progress) {
        for (const bool takesStock : {false, true}) {
            const auto counts = [&](const GameFile& file) { return takesStock || !isStockArchive(file.container); };
            addAll([&](const DefinitionRef& one) { return m_game.isOwn(one) && counts(one.source->file()); },
                   [&](const GameFile& image) {
                       return startsWithIgnoringCase(image.path, "textures/") &&
                              liesInAny(image, m_game.setup().inputRoots) && counts(image);
                   },
                   progress);
            if (!m_exhibits.empty())
                return;
        }
    }

    Result<> addNamed(const std::string& name, const Progress& progress) {
        const std::string stem{m_game.definitionsOf(name).empty() ? withoutExtension(name) : name};
        if (!m_game.definitionsOf(stem).empty()) {
            Result<Exhibit> exhibit = exhibitOf(stem);
            if (!exhibit)
                return exhibit.failure();
            add(std::move(*exhibit));
            return {};
        }
        if (Excerpt image = excerptOfImage(m_game, name); !image.files.empty()) {
            // A dot may be part of the name.
            add({m_game.files()->readsImage(name) ? stem : name, std::move(image)});
            return {};
        }
        const std::string folder = searchKey(pathBelow(searchKey(name)));
        bool isFolder = false;
        const auto isInside = [&](std::string_view path) {
            const bool inside = searchKey(path).starts_with(folder);
            isFolder = isFolder || inside;
            return inside;
        };
        addAll([&](const DefinitionRef& one) { return isInside(one.name()); },
               [&](const GameFile& image) { return isInside(image.path); }, progress);
        if (!isFolder)
            return Failure{{LACQUER_TR_NOOP("There is neither a material nor an image named %1."), name}};
        return {};
    }

    void addFile(const SourceFile& file, const Progress& progress) {
        addAll([&](const DefinitionRef& one) { return one.source->file() == file.file(); },
               [](const GameFile& /*image*/) { return false; }, progress);
    }

    void finish() {
        for (auto& [key, exhibit] : m_exhibits)
            m_plan.materials.push_back(std::move(exhibit));
    }

private:
    void add(Exhibit&& exhibit) {
        const std::string key = searchKey(exhibit.name);
        m_exhibits.emplace(key, std::move(exhibit));
    }

    /// An input's own definitions, even where a base game's would win; one for each usage.
    std::vector<DefinitionRef> shownDefinitions(const std::string& name) const {
        std::vector<RankedDefinition> all = m_game.definitionsOf(name);
        const auto isOwn = [&](const RankedDefinition& one) { return m_game.isOwn(one.definition); };
        if (std::ranges::any_of(all, isOwn))
            std::erase_if(all, std::not_fn(isOwn));
        std::vector<DefinitionRef> shown;
        std::set<Usage> usages;
        for (const RankedDefinition& one : all) {
            const bool goesWithFirst = one.definition.source->format() == all.front().definition.source->format();
            if (goesWithFirst && usages.insert(one.definition.outline().usage).second)
                shown.push_back(one.definition);
        }
        // The page shows the text of the first, and draws it on a lightmapped shape.
        std::ranges::stable_partition(shown, [](const auto& one) { return one.outline().usage == Usage::Lightmapped; });
        return shown;
    }

    Result<Exhibit> exhibitOf(const std::string& name) const {
        const std::vector<DefinitionRef> definitions = shownDefinitions(name);
        const CompiledMaterial compiled = m_game.compile(definitions.front(), Usage::Lightmapped);
        if (isSound(compiled.verdict) && !hasSomethingToDraw(compiled.material))
            return Failure{{LACQUER_TR_NOOP("%1 has nothing to draw."), name}};
        if (compiled.verdict == Verdict::Accepted)
            return Exhibit{definitions.front().name(), excerptOfDefinitions(m_game, definitions), true};
        const DefinitionRef& definition = definitions.front();
        Message message{LACQUER_TR_NOOP("The game cannot draw %1 (%2, line %3)."), name, definition.source->file().path,
                        definition.line()};
        const auto& problems = definition.source->isSkipped() ? definition.source->diagnostics() : compiled.diagnostics;
        if (const auto error = std::ranges::find_if(problems, &Diagnostic::isError); error != problems.end())
            message.then(error->message);
        return Failure{std::move(message)};
    }

    /// Of the images, it takes those that are no part of the materials.
    void addAll(const std::function<bool(const DefinitionRef&)>& takesDefinition,
                const std::function<bool(const GameFile&)>& takesImage, const Progress& progress) {
        std::vector<std::string> names;
        for (const RankedDefinition& leader : m_game.materials()) {
            if (std::ranges::any_of(m_game.definitionsOf(leader.definition.name()), takesDefinition,
                                    &RankedDefinition::definition))
                names.push_back(leader.definition.name());
        }
        std::vector<std::optional<Result<Exhibit>>> exhibits(names.size());
        std::vector<std::vector<std::string>> parts(names.size());
        forEachInParallel(
            names.size(),
            [&](std::size_t index) {
                const CompiledMaterial compiled = m_game.compile(shownDefinitions(names[index]).front());
                parts[index] = imageNamesIn(compiled);
                // Clips, hints and the like are no fault, and no sight either.
                if (!isSound(compiled.verdict) || hasSomethingToDraw(compiled.material))
                    exhibits[index] = exhibitOf(names[index]);
            },
            progress);
        std::set<std::string> used;
        for (std::size_t index = 0; index < names.size(); ++index) {
            for (const std::string& part : parts[index])
                used.insert(searchKey(withoutExtension(part)));
            if (std::optional<Result<Exhibit>>& exhibit = exhibits[index]; exhibit && *exhibit)
                add(std::move(**exhibit));
            else if (exhibit)
                m_plan.warnings.push_back(
                    Message{exhibit->failure().message}.then({LACQUER_TR_NOOP("It is left out of the page.")}));
        }
        for (const GameFile* file : m_game.files()->list()) {
            const std::string name{withoutExtension(file->path)};
            if (!m_game.files()->readsImage(file->path) || !takesImage(*file) || !m_game.definitionsOf(name).empty() ||
                !used.insert(searchKey(name)).second)
                continue;
            progress.report();
            if (Excerpt image = excerptOfImage(m_game, name); !image.files.empty())
                add({name, std::move(image)});
        }
    }

    /// Those for the level editor and the map compiler too, which are among the words of their lines.
    static std::vector<std::string> imageNamesIn(const CompiledMaterial& compiled) {
        std::vector<std::string> names;
        names.reserve(compiled.imageLoads.size() + compiled.material.tools.size());
        for (const ImageLoad& load : compiled.imageLoads)
            names.push_back(load.path);
        for (const std::string& line : compiled.material.tools)
            names.push_back(wordsOfToolLine(line).back());
        return names;
    }

    const Game& m_game;
    WebPlan& m_plan;
    std::map<std::string, Exhibit> m_exhibits;
};

Result<> addGallery(WebPlan& plan, const Progress& progress) {
    const WebRequest& request = plan.request;
    Curator curator{*plan.game, plan};
    if (request.file)
        curator.addFile(*request.file, progress);
    else if (request.names.empty() && request.level.empty() && request.shots.empty())
        curator.addOwn(progress);
    for (const std::string& name : request.names) {
        if (const Result<> added = curator.addNamed(name, progress); !added)
            return added.failure();
    }
    curator.finish();
    return {};
}

Result<> addFlight(WebPlan& plan) {
    if (plan.request.level.empty())
        return {};
    Result<Excerpt> excerpt = excerptOfLevel(plan.game, plan.request.level);
    if (!excerpt)
        return excerpt.failure();
    for (const std::string& name : excerpt->failedMaterials)
        plan.warnings.emplace_back(LACQUER_TR_NOOP("The game draws its dark grid in place of %1."), name);
    plan.level = {levelPath(*plan.game->files(), plan.request.level), std::move(*excerpt)};
    return {};
}

Result<> addStages(WebPlan& plan, const Progress& progress) {
    const std::vector<WebShot>& shots = plan.request.shots;
    for (std::size_t next = 0; next < shots.size();) {
        progress.report(next, shots.size());
        Exhibit stage{shots[next].level};
        StageProps props;
        for (; next < shots.size() && shots[next].level == stage.name; ++next) {
            const WebShot& shot = shots[next];
            props.entities.insert(props.entities.end(), shot.props.entities.begin(), shot.props.entities.end());
            props.hasLights = props.hasLights || shot.props.hasLights;
            stage.scenes.push_back(shot.scene);
        }
        Result<Excerpt> excerpt = excerptOfLevel(plan.game, stage.name, props);
        if (!excerpt)
            return excerpt.failure();
        stage.excerpt = std::move(*excerpt);
        plan.stages.push_back(std::move(stage));
    }
    return {};
}

void listFiles(WebPlan& plan) {
    std::set<const GameFile*> files;
    const auto take = [&](const Exhibit& one) { files.insert(one.excerpt.files.begin(), one.excerpt.files.end()); };
    std::ranges::for_each(plan.materials, take);
    std::ranges::for_each(plan.stages, take);
    if (plan.level)
        take(*plan.level);
    plan.files.assign(files.begin(), files.end());
    std::ranges::sort(plan.files, {}, &GameFile::path);
    for (const GameFile* file : plan.files) {
        plan.bytes += plan.game->files()->sizeOf(*file);
        if (isOfBaseGame(*plan.game, *file))
            plan.fromBaseGame.push_back(file);
    }
}

std::string usualTitle(const WebPlan& plan) {
    const GameSetup& setup = plan.game->setup();
    if (plan.level)
        return levelNameOf(plan.level->name);
    if (plan.request.file)
        return std::string{withoutExtension(fileNameOf(plan.request.file->file().path))};
    if (plan.request.names.size() == 1)
        return plan.request.names.front();
    return std::string{withoutExtension(fileNameOf(setup.inputFiles.empty() ? setup.top : setup.inputFiles.front()))};
}

}  // namespace

Result<WebPlan> planWebPage(const GamePointer& game, WebRequest request, const Progress& progress) {
    WebPlan plan{game, std::move(request)};
    Result<> added = addGallery(plan, progress);
    added = added ? addFlight(plan) : added;
    added = added ? addStages(plan, progress) : added;
    if (!added)
        return added.failure();
    if (plan.materials.empty() && !plan.level && plan.stages.empty()) {
        Message message{LACQUER_TR_NOOP("There is no material to put on a page.")};
        return Failure{plan.warnings.empty() ? message : message.then(plan.warnings.front())};
    }
    listFiles(plan);
    if (plan.bytes > mostWebPageBytes)
        return Failure{
            {LACQUER_TR_NOOP("The page would hold %1 MiB of files, and the limit is %2. Choose fewer materials."),
             plan.bytes / limits::mebibyte, mostWebPageBytes / limits::mebibyte}};
    if (plan.request.title.empty())
        plan.request.title = usualTitle(plan);
    return plan;
}

}  // namespace lacquer
