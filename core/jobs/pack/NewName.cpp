#include "core/jobs/pack/NewName.h"

#include "core/jobs/needs/LevelNeeds.h"
#include "core/jobs/needs/Pattern.h"
#include "core/jobs/rename/NamesInBinaries.h"
#include "core/jobs/rename/NamesInText.h"

namespace lacquer {
namespace {

/// The map compiler names the definitions that it writes `LEVEL/<32 hexadecimal digits>`.
bool isCompilersMaterial(std::string_view name, std::string_view level) {
    const std::string_view hash = fileNameOf(name);
    return hash.size() == 32 && hash.find_first_not_of("0123456789ABCDEFabcdef") == std::string_view::npos &&
           equalsIgnoringCase(folderOf(name), fileNameOf(level));
}

}  // namespace

NewName::NewName(const ReleaseRules& rules, std::string from, std::string to)
    : m_patterns{rules.namedAfterLevel}, m_from{std::move(from)}, m_to{std::move(to)} {
    m_patterns.insert(m_patterns.end(),
                      {{"maps/%.bsp"}, {"maps/%/lm_{n}", Asset::Image}, {"minimaps/%", Asset::Image}});
    if (rules.takesLightmapFolder)
        m_patterns.push_back({"maps/%/*"});
}

std::string NewName::of(std::string_view name) const {
    if (!differs())
        return std::string{name};
    if (isCompilersMaterial(name, m_from))
        return pathBelow(fileNameOf(m_to), fileNameOf(name));
    for (const auto& [pattern, asset, purpose] : m_patterns) {
        if (!matchesPattern(pattern, asset == Asset::File ? name : imageStemOf(name), m_from))
            continue;
        // The name never follows a wildcard.
        const std::string_view start = pattern.substr(0, pattern.rfind('%') + 1);
        return withName(start, m_to).append(name.substr(withName(start, m_from).size()));
    }
    return std::string{name};
}

std::string NewName::inText(std::string_view text) const {
    return differs() ? applyEdit(text, renamesInGameText(text, renamer())) : std::string{text};
}

Result<std::string> NewName::inLevel(std::string bytes) const {
    return differs() ? renamedInLevel(std::move(bytes), m_from, renamer()) : std::move(bytes);
}

Renamer NewName::renamer() const {
    return [this](std::string_view name, NameRole) {
        return name.find('/') != std::string_view::npos ? of(name) : std::string{name};
    };
}

}  // namespace lacquer
