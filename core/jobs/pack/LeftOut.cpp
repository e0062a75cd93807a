#include "core/jobs/pack/LeftOut.h"

#include "core/jobs/needs/Pattern.h"

#include <map>

namespace lacquer {

std::vector<LeftOutFile> unneededNeighbours(const Game& game, const BaseGame& base, const std::vector<Need>& needs,
                                            const LevelOutline& outline) {
    constexpr const char* forTools = LACQUER_TR_NOOP("Only the map tools read it");
    const FileSystem& files = *game.files();
    std::map<const GameFile*, const char*> reasons;
    std::set<std::string> patterns{std::string{withoutExtension(needs.front().name)} + ".*"};
    for (const GameFile* file : filesMatching(files, *patterns.begin()))
        reasons[file] = forTools;
    for (const Entity& entity : outline.entities) {
        if (entity.is("misc_model"))
            reasons[files.find(entity.text("model"))] =
                LACQUER_TR_NOOP("The map compiler has made it part of the level");
    }
    for (const Need& need : needs) {
        // These folders are shared by all levels.
        if (need.file != nullptr && !base.has(*need.file) && std::ranges::count(need.file->path, '/') > 1 &&
            need.asset != Asset::Level)
            patterns.insert(pathBelow(folderOf(need.file->path), "*"));
        if (!need.material || !need.material->definition->source->isScript())
            continue;
        for (const Directive& line : scriptOf(*need.material->definition).body.directives) {
            if (line.keyword != nullptr && line.keyword->audience != Audience::Game && !line.arguments().empty())
                reasons[files.findImage(line.arguments().front().text)] = forTools;
        }
    }
    for (const std::string& pattern : patterns) {
        for (const GameFile* file : filesMatching(files, pattern))
            reasons.emplace(file, LACQUER_TR_NOOP("Nothing in the level names it"));
    }
    for (const Need& need : needs)
        reasons.erase(need.file);

    std::vector<LeftOutFile> leftOut;
    for (const auto& [file, reason] : reasons) {
        if (file != nullptr && !file->packed && !base.has(*file))
            leftOut.push_back({file->path, {reason}});
    }
    return leftOut;
}

}  // namespace lacquer
