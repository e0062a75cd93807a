#include "core/editing/TomlPlace.h"

#include "core/material/explicit/FormatNode.h"

#include <algorithm>

namespace lacquer {
namespace {

/// The last definition that begins at or before the offset, or -1.
int definitionBefore(const SourceFile& source, std::uint32_t offset) {
    const auto begin = [](const DefinitionOutline& definition) { return definition.span.begin; };
    const auto& definitions = source.definitions();
    return static_cast<int>(std::ranges::upper_bound(definitions, offset, {}, begin) - definitions.begin()) - 1;
}

class PlaceFinder {
public:
    PlaceFinder(std::string_view text, std::uint32_t offset) : m_text{text}, m_offset{offset} {}

    TomlPlace find(const std::vector<TomlToken>& tokens) {
        for (const TomlToken& token : tokens) {
            const bool isWord = token.kind == TomlToken::Kind::Word || token.kind == TomlToken::Kind::String;
            if (isWord && token.span.touches(m_offset))
                settle(token.span);
            else if (token.span.begin >= m_offset)
                settle({m_offset, m_offset});
            else if (token.kind == TomlToken::Kind::Comment && token.span.touches(m_offset))
                m_settled = true;
            take(token, isWord);
        }
        settle({m_offset, m_offset});
        return std::move(m_place);
    }

private:
    /// A table or a list that is open.
    struct Scope {
        std::string path;
        bool isList = false;
        int entries = 0;
        /// The dotted key so far, and whether its `=` has come.
        std::string key;
        bool hasEquals = false;

        bool wantsValue() const { return isList || hasEquals; }
        std::string valuePath() const { return childPath(path, isList ? std::to_string(entries) : key); }
    };

    void settle(Span word) {
        if (std::exchange(m_settled, true))
            return;
        const Scope& scope = m_scopes.back();
        m_place.word = word;
        if (m_header) {
            m_place.kind = TomlPlace::Kind::Header;
        } else if (scope.wantsValue()) {
            m_place.kind = TomlPlace::Kind::Value;
            m_place.path = scope.valuePath();
        } else {
            m_place.kind = TomlPlace::Kind::Key;
            const std::string_view typed = Span{word.begin, m_offset}.in(m_text);
            const std::size_t segment = typed.rfind('.') + 1;
            std::string owner = scope.key + std::string{typed.substr(0, segment)};
            if (owner.ends_with('.'))
                owner.pop_back();
            m_place.path = owner.empty() ? scope.path : childPath(scope.path, owner);
            m_place.word.begin += static_cast<std::uint32_t>(segment);
            m_place.word.end = static_cast<std::uint32_t>(std::min<std::size_t>(word.end, m_text.find('.', m_offset)));
        }
    }

    void take(const TomlToken& token, bool isWord) {
        const std::string_view text = token.span.in(m_text);
        Scope& scope = m_scopes.back();
        if (token.kind == TomlToken::Kind::LineBreak)
            endLine();
        else if (m_header)
            m_header->append(
                text == "]" || text == "[" || token.kind == TomlToken::Kind::Comment ? "" : withoutQuotes(text));
        else if (isWord && scope.wantsValue())
            m_place.written[scope.valuePath()] = withoutQuotes(text);
        else if (isWord)
            scope.key += withoutQuotes(text);
        else if (token.kind == TomlToken::Kind::Mark)
            takeMark(text.front());
    }

    void takeMark(char mark) {
        Scope& scope = m_scopes.back();
        if (mark == '=') {
            scope.hasEquals = true;
            m_place.written.try_emplace(scope.valuePath());
        } else if (mark == ',') {
            scope = {.path = scope.path, .isList = scope.isList, .entries = scope.entries + 1};
        } else if (mark == '[' && m_scopes.size() == 1 && !scope.hasEquals) {
            m_header = "";
        } else if (mark == '[' || mark == '{') {
            m_scopes.push_back({.path = m_scopes.size() > mostScopes ? "" : scope.valuePath(), .isList = mark == '['});
        } else if (m_scopes.size() > 1) {
            m_scopes.pop_back();
        }
    }

    /// Only a list goes on past the end of a line.
    void endLine() {
        while (m_scopes.size() > 1 && !m_scopes.back().isList)
            m_scopes.pop_back();
        if (m_scopes.size() == 1)
            m_scopes = {{.path = m_header ? pathOfHeader(*m_header) : m_scopes.front().path}};
        m_header.reset();
    }

    /// "material.stage.color" gives "stage.2.color" under the third stage.
    std::string pathOfHeader(std::string_view header) {
        std::string path;
        const FormatKey* table = &materialFormat();
        for (std::size_t dot = header.find('.'); dot != header.npos && table; dot = header.find('.')) {
            header.remove_prefix(dot + 1);
            const std::string_view name = header.substr(0, header.find('.'));
            const auto key = std::ranges::find(table->keys, name, &FormatKey::name);
            path = childPath(path, name);
            table = key == table->keys.end() ? nullptr : &*key;
            if (table && table->isListOfTables()) {
                int& entries = m_headerCounts[path];
                entries += name == header ? 1 : 0;
                path = childPath(path, std::to_string(entries - 1));
                table = &table->entry();
            }
        }
        return path;
    }

    static constexpr std::size_t mostScopes = explicitLimits.depth;

    std::string_view m_text;
    std::uint32_t m_offset;
    bool m_settled = false;
    TomlPlace m_place;
    std::vector<Scope> m_scopes{1};
    std::optional<std::string> m_header;
    std::map<std::string, int> m_headerCounts;
};

const FormatChoice* writtenChoice(const TomlPlace& place, const FormatKey& table, std::string_view path) {
    const FormatKey* selector = table.selector();
    const auto written = selector ? place.written.find(childPath(path, selector->name)) : place.written.end();
    return written == place.written.end() ? nullptr : selector->findChoice(written->second);
}

const FormatKey* keyOfPlace(const TomlPlace& place) {
    const std::string_view path = place.path;
    const FormatKey* key = &materialFormat();
    for (std::size_t begin = 0; begin < path.size() && key;) {
        const std::size_t end = std::min(path.find('.', begin), path.size());
        if (key->type == ValueType::List) {
            key = &key->entry();
        } else {
            const auto keys = key->keysWith(writtenChoice(place, *key, path.substr(0, begin == 0 ? 0 : begin - 1)));
            const auto found = std::ranges::find(keys, path.substr(begin, end - begin), &FormatKey::name);
            key = found == keys.end() ? nullptr : *found;
        }
        begin = end + 1;
    }
    return key;
}

}  // namespace

TomlPlace tomlPlaceAt(const SourceFile& source, std::uint32_t offset) {
    TomlPlace place = PlaceFinder{source.text(), offset}.find(tomlTokensAround(source, offset));
    place.definition = definitionBefore(source, offset);
    if (place.definition >= 0 && (place.kind == TomlPlace::Kind::Key || place.kind == TomlPlace::Kind::Value))
        place.key = keyOfPlace(place);
    if (place.key)
        place.selected = writtenChoice(place, *place.key, place.path);
    return place;
}

std::vector<TomlToken> tomlTokensAround(const SourceFile& source, std::uint32_t offset) {
    const std::vector<DefinitionOutline>& definitions = source.definitions();
    const int before = definitionBefore(source, offset);
    const std::size_t next = before < 0 ? 0 : static_cast<std::size_t>(before) + 1;
    const std::string_view text =
        source.text().substr(0, next < definitions.size() ? definitions[next].span.begin : std::string_view::npos);
    std::uint32_t at = next == 0 ? 0 : definitions[next - 1].span.begin;
    std::vector<TomlToken> tokens;
    while (const auto token = nextTomlToken(text, at))
        tokens.push_back(*token);
    return tokens;
}

std::string_view withoutQuotes(std::string_view token) {
    if (!token.starts_with('"') && !token.starts_with('\''))
        return token;
    const bool closed = token.size() > 1 && token.back() == token.front();
    return token.substr(1, token.size() - (closed ? 2 : 1));
}

}  // namespace lacquer
