#include "app/lsp/Positions.h"

#include <nlohmann/json.hpp>

namespace lacquer::lsp {

/// A file that is not all UTF-8 is Latin-1 to the client.
Character Positions::characterAt(std::uint32_t offset) const {
    return firstCharacter(m_text.substr(offset, m_utf8 ? m_text.size() : 1));
}

int Positions::unitsAt(std::uint32_t offset) const {
    const char32_t code = characterAt(offset).code;
    // Editors keep a byte order mark out of their text.
    if (offset == 0 && code == 0xFEFF)
        return 0;
    return code > 0xFFFF ? 2 : 1;
}

Place Positions::placeOf(std::uint32_t offset) const {
    const int number = m_lines.lineOf(offset);
    const Span line = m_lines.lineSpan(number);
    if (m_lastPlace.line != number - 1 || m_lastOffset > offset) {
        m_lastOffset = line.begin;
        m_lastPlace = {number - 1, 0};
    }
    for (; m_lastOffset < std::min(offset, line.end); m_lastOffset += characterAt(m_lastOffset).length)
        m_lastPlace.character += unitsAt(m_lastOffset);
    return m_lastPlace;
}

nlohmann::json Positions::positionOf(std::uint32_t offset) const {
    const Place place = placeOf(offset);
    return {{"line", place.line}, {"character", place.character}};
}

nlohmann::json Positions::rangeOf(Span span) const {
    return {{"start", positionOf(span.begin)}, {"end", positionOf(span.end)}};
}

nlohmann::json Positions::editsOf(const TextEdit& edit) const {
    nlohmann::json edits = nlohmann::json::array();
    for (const Replacement& replacement : edit)
        edits.push_back({{"range", rangeOf(replacement.span)}, {"newText", toUtf8(replacement.text)}});
    return edits;
}

std::uint32_t Positions::offsetOf(const nlohmann::json& position) const {
    const auto number = position.at("line").get<std::uint32_t>();
    if (number >= static_cast<std::uint32_t>(m_lines.lineCount()))
        return static_cast<std::uint32_t>(m_text.size());
    const Span line = m_lines.lineSpan(static_cast<int>(number) + 1);
    std::uint32_t offset = line.begin;
    for (auto left = position.at("character").get<std::int64_t>(); offset < line.end && left >= unitsAt(offset);) {
        left -= unitsAt(offset);
        offset += characterAt(offset).length;
    }
    return offset;
}

Span Positions::spanOf(const nlohmann::json& range) const {
    const std::uint32_t begin = offsetOf(range.at("start"));
    return {begin, std::max(begin, offsetOf(range.at("end")))};
}

}  // namespace lacquer::lsp
