#include "core/jobs/pack/NewName.h"

#include "core/assets/levels/BspFile.h"
#include "core/game/DefinitionIndex.h"
#include "core/jobs/needs/GameText.h"
#include "core/jobs/needs/LevelNeeds.h"
#include "core/jobs/needs/Pattern.h"
#include "core/material/TextEdit.h"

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
    TextEdit edit;
    for (const TextWord& word : differs() ? wordsOfGameText(text) : std::vector<TextWord>{}) {
        // Skins join two names with a comma, and a level's remaps with a semicolon.
        for (std::size_t at = 0; at < word.text.size();) {
            const std::string_view name = word.text.substr(at, word.text.find_first_of(",;", at) - at);
            const auto begin = static_cast<std::uint32_t>(word.span.begin + at);
            if (std::string renamed = name.find('/') != std::string_view::npos ? of(name) : "";
                !renamed.empty() && renamed != name)
                edit.push_back({{begin, begin + static_cast<std::uint32_t>(name.size())}, std::move(renamed)});
            at += name.size() + 1;
        }
    }
    return applyEdit(text, std::move(edit));
}

Result<std::string> NewName::inLevel(std::string bytes) const {
    const BspFile file{bytes};
    for (const Lump lump : {Lump::Materials, Lump::Fogs}) {
        for (std::size_t i = 0; i < file.count(lump); ++i) {
            const BinaryReader record = file.record(lump, static_cast<std::int64_t>(i));
            const std::string name = record.text(0, longestMaterialName + 1);
            std::string renamed = of(name);
            if (renamed == name)
                continue;
            if (renamed.size() > longestMaterialName)
                return Failure{
                    {LACQUER_TR_NOOP("With that name, %1 would have more than %2 bytes. Choose a shorter one."),
                     renamed, longestMaterialName}};
            renamed.resize(longestMaterialName + 1);
            renamed.copy(&bytes[static_cast<std::size_t>(record.view().data() - bytes.data())], renamed.size());
        }
    }
    const std::string before = file.bytes(Lump::Entities).text(0, bytes.size());
    if (const std::string entities = inText(before); entities != before) {
        // The longer text goes to the end of the file, so that no other part moves.
        bytes.resize((bytes.size() + 3) / 4 * 4);
        const std::array place{static_cast<std::int32_t>(bytes.size()), static_cast<std::int32_t>(entities.size() + 1)};
        std::memcpy(&bytes[8], place.data(), sizeof place);
        bytes.append(entities).push_back('\0');
    }
    return bytes;
}

}  // namespace lacquer
