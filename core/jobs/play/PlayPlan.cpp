#include "core/jobs/play/PlayPlan.h"

#include "core/game/UsageIndex.h"
#include "core/game/files/AssetLoading.h"
#include "core/game/files/Package.h"
#include "core/jobs/convert/Convert.h"
#include "core/jobs/play/ConsoleProblems.h"
#include "core/jobs/play/Launch.h"
#include "core/jobs/play/TestRoom.h"
#include "core/script/DialectFiles.h"
#include "core/script/writer/ScriptWriter.h"

#include <ranges>

namespace lacquer {
namespace {

struct PlayedLevel {
    std::string name;
    std::string bytes;
    /// Whether the game has it under that name already.
    bool inGame = false;
    std::optional<Viewpoint> view;
    /// By `usageKey`.
    std::set<std::string> materials;
};

std::string scriptOfExplicitFile(const Game& game, const SourcePointer& source, std::vector<Problem>& problems) {
    std::string script;
    std::set<std::string> names;
    for (const DefinitionRef& definition : definitionsIn(source)) {
        if (game.standingOf(definition) != Standing::Used || !names.insert(asciiLower(definition.name())).second)
            continue;
        const WrittenScript written = scriptOf(game, definition, commentedMaterial(game, definition));
        // A name that no script can hold would spoil the others too.
        if (written.impossibleKey != "name")
            script += written.text;
        if (written.impossibleKey) {
            const Message message{LACQUER_TR_NOOP("The game will show '%1' differently: no script can say its '%2'."),
                                  definition.name(), *written.impossibleKey};
            problems.push_back({source, definition.problem(consoleProblemId, Severity::Warning, message)});
        }
    }
    return script;
}

/// Explicit files and scripts from elsewhere win in Lacquer, so they go where the engine's scripts win: lowest for
/// most.
void addStandIns(PlayPlan& plan) {
    const Game& game = *plan.game;
    const FileRules& rules = fileRulesOf(plan.engine);
    const bool goesOnTop = rules.winningScript == WinningScript::FirstListed;
    const bool winsForCertain =
        rules.winningScript != WinningScript::Undefined &&
        (rules.duplicates == Duplicates::FirstInScript || goesOnTop) &&
        (readsPackage("a.pk3dir", plan.engine) || rules.looseFiles == LooseFiles::BelowOwnPackages);
    const auto isInGame = [](const RankedDefinition& one) {
        return one.definition.source->isScript() && one.definition.source->file().rank >= 0;
    };
    for (const SourcePointer& source : game.sources() | std::views::reverse) {
        if (source->isScript() && source->file().rank >= 0)
            continue;
        std::string text =
            source->isScript() ? std::string{source->text()} : scriptOfExplicitFile(game, source, plan.problems);
        if (text.empty())
            continue;
        plan.layers.insert(goesOnTop ? plan.layers.end() : plan.layers.begin(),
                           {.files = {{standInPath(game, *source), std::move(text)}}, .liesUnderneath = !goesOnTop});
        for (const DefinitionRef& definition : winsForCertain ? std::vector<DefinitionRef>{} : definitionsIn(source)) {
            const Message message{LACQUER_TR_NOOP("A script of the game defines '%1' too, and %2 may show that one."),
                                  definition.name(), dialectTitle(plan.engine)};
            if (std::ranges::any_of(game.definitionsOf(definition.name()), isInGame))
                plan.problems.push_back({source, definition.problem(consoleProblemId, Severity::Warning, message)});
        }
    }
}

void addContainers(PlayPlan& plan, const std::vector<std::string>& underneath) {
    const FileSystem& files = *plan.game->files();
    for (const std::string& container : underneath | std::views::reverse) {
        if (files.rankOf(container) < 0)
            plan.layers.push_back({.container = container, .liesUnderneath = true});
    }
    // A game by itself is the base, so that the mod which holds the engine's own code and menus stays on top.
    const bool hasMod = files.roots().size() > 1 || !underneath.empty();
    for (const std::string& container : files.containers() | std::views::reverse) {
        const bool isInMod =
            hasMod && (container == files.roots().back() || folderOf(container) == files.roots().back());
        plan.layers.push_back({.container = container, .liesUnderneath = !isInMod});
    }
}

Result<PlayedLevel> roomFor(const Game& game, const std::string& name) {
    const Dialect dialect = game.dialect();
    const int version = traitsOf(dialect).bspVersion;
    if (version == 0)
        return Failure{{LACQUER_TR_NOOP("Lacquer cannot make a room for %1. Choose a level."), dialectTitle(dialect)}};
    const ResolvedMaterial resolved = game.resolve(name, Usage::Lightmapped);
    if (name.size() > longestMaterialName || (!resolved.definition && game.files()->findImage(name) == nullptr))
        return Failure{{LACQUER_TR_NOOP("The game has no material or image named %1."), name}};
    return PlayedLevel{
        "lacquer_room", writeBsp(testRoomFor(name, resolved.compiled.material), version), false, {}, {usageKey(name)}};
}

Result<PlayedLevel> levelFor(const Game& game, const PlayRequest& request) {
    const std::string path = levelPath(*game.files(), request.level);
    Result<std::string> bytes =
        request.relitFiles.contains(path) ? request.relitFiles.at(path) : game.files()->read(path);
    if (!bytes)
        return bytes.failure();
    constexpr std::string_view folder = "maps/";
    constexpr std::size_t longestPath = 63;
    PlayedLevel level{.name = "lacquer_level", .bytes = std::move(*bytes), .view = request.view};
    // Any other name could end the console's command and begin another, so that level is played as a copy.
    if (path.starts_with(folder) && path.ends_with(".bsp") && path.size() <= longestPath &&
        isPlainName(path.substr(folder.size()))) {
        level.name = withoutExtension(path).substr(folder.size());
        level.inGame = true;
    }
    const Result<Level> parsed = parseLevel(level.bytes, path);
    if (!parsed)
        return parsed.failure();
    for (const LevelMaterial& material : parsed->materials)
        level.materials.insert(usageKey(material.name));
    if (level.view || request.material.empty())
        return level;
    const std::vector<MaterialSight> sights = sightsOf(*parsed, request.material, 1);
    if (sights.empty())
        return Failure{{LACQUER_TR_NOOP("%1 does not use the material %2."), path, request.material}};
    level.view = sights.front().view;
    return level;
}

}  // namespace

Result<PlayPlan> planPlay(const GamePointer& game, const PlayRequest& request,
                          const std::vector<std::string>& underneath, std::optional<Dialect> engine) {
    Result<PlayedLevel> level = request.level.empty() ? roomFor(*game, request.material) : levelFor(*game, request);
    if (!level)
        return level.failure();

    const std::string arrival = arrivalScript(level->view, engine.value_or(game->dialect()));
    PlayPlan plan{.game = game,
                  .engine = engine.value_or(game->dialect()),
                  .level = level->name,
                  .sceneHash = std::hash<std::string>{}(level->bytes + arrival)};
    addContainers(plan, underneath);
    addStandIns(plan);
    std::erase_if(plan.problems, [&](const Problem& problem) {
        return !level->materials.contains(usageKey(problem.diagnostic.material));
    });
    PlayLayer own{.files = {{std::string{startScriptName}, startScript()},
                            {std::string{arrivalScriptName}, arrival},
                            {std::string{testRoomImagePath}, testRoomImage()}}};
    if (!level->inGame)
        own.files["maps/" + level->name + ".bsp"] = std::move(level->bytes);
    own.files.insert(request.relitFiles.begin(), request.relitFiles.end());
    plan.layers.push_back(std::move(own));
    return plan;
}

}  // namespace lacquer
