#include "core/jobs/play/PlayPlan.h"

#include "core/game/UsageIndex.h"
#include "core/game/files/AssetLoading.h"
#include "core/jobs/convert/Convert.h"
#include "core/jobs/play/ConsoleProblems.h"
#include "core/jobs/play/Launch.h"
#include "core/jobs/play/TestRoom.h"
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
        const WrittenScript written = writeScript(commentedMaterial(game, definition), game.dialect());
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

/// Explicit files and scripts from elsewhere win in Lacquer. The engine prefers the weaker source, so they go lowest.
void addStandIns(PlayPlan& plan) {
    const Game& game = *plan.game;
    for (const SourcePointer& source : game.sources()) {
        if (source->isScript() && source->file().rank >= 0)
            continue;
        std::string text =
            source->isScript() ? std::string{source->text()} : scriptOfExplicitFile(game, source, plan.problems);
        if (!text.empty())
            plan.layers.push_back({.files = {{standInPath(game, *source), std::move(text)}}});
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
    Result<std::string> bytes = game.files()->read(path);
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
                          const std::vector<std::string>& underneath) {
    const Dialect dialect = game->dialect();
    if (traitsOf(dialect).launchStyle == LaunchStyle::None)
        return Failure{{LACQUER_TR_NOOP("Lacquer cannot start %1."), dialectTitle(dialect)}};
    Result<PlayedLevel> level = request.level.empty() ? roomFor(*game, request.material) : levelFor(*game, request);
    if (!level)
        return level.failure();

    const std::string arrival = arrivalScript(level->view);
    PlayPlan plan{.game = game, .level = level->name, .sceneHash = std::hash<std::string>{}(level->bytes + arrival)};
    addStandIns(plan);
    std::erase_if(plan.problems, [&](const Problem& problem) {
        return !level->materials.contains(usageKey(problem.diagnostic.material));
    });
    for (const std::string& container : underneath | std::views::reverse) {
        if (game->files()->rankOf(container) < 0)
            plan.layers.push_back({.container = container});
    }
    for (const std::string& container : game->files()->containers() | std::views::reverse)
        plan.layers.push_back({.container = container});
    PlayLayer own{.files = {{std::string{startScriptName}, startScript()},
                            {std::string{arrivalScriptName}, arrival},
                            {std::string{testRoomImagePath}, testRoomImage()}}};
    if (!level->inGame)
        own.files["maps/" + level->name + ".bsp"] = std::move(level->bytes);
    plan.layers.push_back(std::move(own));
    return plan;
}

}  // namespace lacquer
