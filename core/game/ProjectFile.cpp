#include "core/game/ProjectFile.h"

#include <toml++/toml.h>

#include <algorithm>
#include <map>

namespace lacquer {
namespace {

/// Empty if the value is right.
Message readProjectKey(std::string_view key, const toml::node& value, ProjectFile& project) {
    const std::map<std::string_view, std::vector<std::string>*> lists{{"base_games", &project.baseGames},
                                                                      {"disabled_checks", &project.disabledChecks},
                                                                      {"pack_add", &project.packAdd},
                                                                      {"pack_exclude", &project.packExclude}};
    if (lists.contains(key)) {
        const toml::array* list = value.as_array();
        if (list == nullptr || !std::ranges::all_of(*list, [](const toml::node& one) { return one.is_string(); }))
            return {LACQUER_TR_NOOP("'%1' takes a list of texts in quotes."), key};
        for (const toml::node& one : *list)
            lists.at(key)->push_back(**one.as_string());
    } else if (key == "dialect") {
        project.dialect = dialectWithId(value.value_or(""));
        if (!project.dialect)
            return {LACQUER_TR_NOOP("'dialect' takes the name of one, such as \"q3\".")};
    } else if (key == "also_check") {
        const toml::array* list = value.as_array();
        for (std::size_t i = 0; list != nullptr && i < list->size(); ++i) {
            if (const std::optional<Dialect> dialect = dialectWithId((*list)[i].value_or("")))
                project.alsoCheck.push_back(*dialect);
        }
        if (list == nullptr || list->size() != project.alsoCheck.size())
            return {LACQUER_TR_NOOP("'also_check' takes a list of dialects, such as [\"quake3e\", \"cnq3\"].")};
    } else if (key == "encoding") {
        project.encoding = encodingNamed(value.value_or(""));
        if (!project.encoding)
            return {LACQUER_TR_NOOP("'encoding' names that of the files which are not UTF-8, and takes one of %1."),
                    encodingNames()};
    } else if (key == "engine") {
        project.engine = value.value_or("");
        if (project.engine.empty() || project.engine.find_first_of("/\\:") != std::string::npos)
            return {LACQUER_TR_NOOP("'engine' takes a program's name without a folder, such as \"ioquake3\".")};
    } else {
        return {LACQUER_TR_NOOP("'%1' is no key. The keys are %2."), key,
                "base_games, dialect, also_check, encoding, engine, disabled_checks, pack_add, pack_exclude"};
    }
    return {};
}

}  // namespace

Result<ProjectFile> parseProjectFile(std::string_view text, std::string_view path) {
    const auto at = [path](const toml::source_region& place, const Message& cause) {
        return Failure{Message{LACQUER_TR_NOOP("Cannot read line %1 of %2."), place.begin.line, path}.then(cause)};
    };
    try {
        ProjectFile project;
        const toml::table table = toml::parse(text);
        for (const auto& [key, value] : table) {
            if (const Message fault = readProjectKey(key.str(), value, project); !fault.empty())
                return at(key.source(), fault);
        }
        return project;
    } catch (const toml::parse_error& error) {
        return at(error.source(), {"%1", error.description()});
    }
}

}  // namespace lacquer
