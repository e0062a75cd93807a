#include "core/jobs/pack/MadeFiles.h"

#include "core/game/files/Dependencies.h"
#include "core/jobs/needs/GameText.h"

namespace lacquer {

std::string menuEntryFor(const ReleaseRules& rules, std::string_view name, const LevelOutline& outline) {
    std::string title{outline.entities.empty() ? "" : outline.entities.front().text("message")};
    std::erase_if(title, [](char c) { return c == '"' || c == '\n' || c == '\r' || c == '\\' || c == ';'; });
    const bool hasFlags = std::ranges::any_of(
        outline.entities, [](const Entity& one) { return one.is("team_CTF_redflag") || one.is("item_flag_team1"); });
    return Message{rules.menuEntryText, name, title.empty() ? fileNameOf(name) : title, hasFlags ? rules.flagGame : ""}
        .english();
}

std::string dependencyList(std::string_view own, const std::vector<Need>& needs, const BaseGame& base) {
    std::set<std::string, std::less<>> used;
    for (const Need& need : needs) {
        const GameFile* file = need.material ? &need.material->definition->source->file() : need.file;
        const auto package =
            file != nullptr && base.has(*file) ? versionedNameOf(fileNameOf(file->container)) : std::nullopt;
        // The game's own package and its resources are loaded before any level.
        if (package && package->name != "unvanquished" && !package->name.starts_with("res-"))
            used.insert(package->name);
    }
    for (const TextWord& word : wordsOfGameText(own))
        used.erase(std::string{word.text});
    std::string list{own};
    for (const std::string& name : used)
        list.append(list.empty() || list.ends_with('\n') ? "" : "\n").append(name).append("\n");
    return list;
}

}  // namespace lacquer
