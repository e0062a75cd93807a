#pragma once

#include "core/material/explicit/ExplicitFormat.h"
#include "core/material/explicit/FormatKey.h"
#include "core/material/explicit/TomlPiece.h"

namespace lacquer {

/// Holds parsed TOML against the format's description, and stores what fits.
class KeyReader {
public:
    /// Reading stops at this many, so that a file of nothing but faults is refused quickly.
    static constexpr std::size_t mostProblems = 1000;

    KeyReader(std::string_view text, const TomlPiece& piece) : m_text{text}, m_piece{piece} {}

    /// Everything but comments and stage spans.
    ExplicitDefinition readMaterial(const toml::node& node);
    /// Reports each of the table's keys that is not among the names.
    void reportUnknownKeys(const toml::table& table, const std::vector<std::string_view>& names,
                           const std::string& path, std::vector<std::string_view>& missing);

    std::vector<Diagnostic> takeProblems() { return std::exchange(m_problems, {}); }

private:
    /// What it takes to add a key to a table in the text.
    struct Surroundings {
        /// The dotted keys that lead to the table from its header or brace.
        std::string prefix;
        bool insideBraces = false;
    };

    struct Place {
        const FormatKey& key;
        void* value;
        std::string path;
        Span keySpan;
        Surroundings surroundings;
    };

    /// Each returns or widens the span of the whole value.
    Span read(const toml::node& node, const Place& place);
    void readNumber(const toml::node& node, const Place& place, Span span);
    void readChoice(const toml::node& node, const Place& place, Span span);
    void readList(const toml::array& list, const Place& place, Span& span);
    void readTable(const toml::table& table, const Place& place, Span& span);

    void reportMissingKey(const FormatKey& key, const Place& table, Span span, std::uint32_t lastValueEnd);
    Diagnostic& report(std::string_view id, Span span, Message message);

    std::string_view m_text;
    const TomlPiece& m_piece;
    std::map<std::string, KeySource, std::less<>> m_sources;
    std::vector<Diagnostic> m_problems;
};

}  // namespace lacquer
