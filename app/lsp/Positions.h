#pragma once

#include "core/game/SourceFile.h"

#include <nlohmann/json_fwd.hpp>

namespace lacquer::lsp {

/// Lines and UTF-16 code units, from 0.
struct Place {
    int line = 0;
    int character = 0;
};

/// Between byte offsets and the protocol's positions. The text and its index must outlive it.
class Positions {
public:
    Positions(std::string_view text, const LineIndex& lines) : m_text{text}, m_lines{lines}, m_utf8{isUtf8(text)} {}
    explicit Positions(const SourceFile& source) : Positions{source.text(), source.lines()} {}

    Place placeOf(std::uint32_t offset) const;
    nlohmann::json positionOf(std::uint32_t offset) const;
    nlohmann::json rangeOf(Span span) const;
    nlohmann::json editsOf(const TextEdit& edit) const;

    std::uint32_t offsetOf(const nlohmann::json& position) const;
    Span spanOf(const nlohmann::json& range) const;

private:
    Character characterAt(std::uint32_t offset) const;
    int unitsAt(std::uint32_t offset) const;

    std::string_view m_text;
    const LineIndex& m_lines;
    bool m_utf8;
    /// Counting goes on from here, so that a long line is not counted again for each of its words.
    mutable std::uint32_t m_lastOffset = 0;
    mutable Place m_lastPlace;
};

}  // namespace lacquer::lsp
