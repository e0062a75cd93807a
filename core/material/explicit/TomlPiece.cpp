#include "core/material/explicit/TomlPiece.h"

#include "core/material/LookAlikes.h"
#include "core/material/explicit/ExplicitFormat.h"
#include "core/material/explicit/TomlTokens.h"

#include <algorithm>

namespace lacquer {
namespace {

using TokenKind = TomlToken::Kind;

constexpr int mostSkippedLines = 8;
// toml++ takes quadratic time over dotted keys.
constexpr std::size_t mostKeysInMaterial = 20'000;

Diagnostic refusalAt(Span span, Message message) {
    return {.id = "limit", .span = span, .message = std::move(message)};
}

bool startsMaterial(std::string_view text, std::uint32_t from) {
    for (const std::string_view wanted : {"[", "[", "material", "]", "]"}) {
        const auto token = nextTomlToken(text, from);
        if (!token || token->span.in(text) != wanted)
            return false;
    }
    return true;
}

/// Counts what toml++ would recurse into: it has no limit of its own on the parts of a dotted key.
class NestingGauge {
public:
    bool admits(TokenKind kind, std::string_view token) {
        if (kind == TokenKind::Word)
            m_dots += std::ranges::count(token, '.');
        else if (kind != TokenKind::String)
            m_dots = 0;
        if (token == "[" || token == "{")
            ++m_brackets;
        else if ((token == "]" || token == "}") && m_brackets > 0)
            --m_brackets;
        return m_dots < explicitLimits.depth && m_brackets <= explicitLimits.depth;
    }

private:
    std::ptrdiff_t m_dots = 0;
    std::ptrdiff_t m_brackets = 0;
};

/// Finds what toml++ 3.3 does not survive or misplaces: bytes that are not UTF-8, and odd characters between values.
std::optional<std::pair<std::uint32_t, std::string>> firstForeignToken(std::string_view piece) {
    std::uint32_t at = 0;
    while (const auto token = nextTomlToken(piece, at)) {
        const std::string_view text = token->span.in(piece);
        if (!isUtf8(text))
            return {{token->span.begin, "the text is not UTF-8"}};
        if (token->kind == TokenKind::Word && std::ranges::any_of(text, [](unsigned char c) { return c > '~'; }))
            return {{token->span.begin, "text must be in quotes"}};
    }
    return std::nullopt;
}

Diagnostic syntaxErrorAt(std::string_view text, Span line, std::uint32_t offset, const std::string& cause) {
    const Span span{std::min(offset, line.end), line.end};
    for (Diagnostic& pasted : findLookAlikes(text, line)) {
        if (pasted.span.begin <= offset + 1 && offset <= pasted.span.end) {
            pasted.severity = Severity::Error;
            return pasted;
        }
    }
    std::uint32_t at = line.begin;
    const auto first = nextTomlToken(text, at);
    const auto second = nextTomlToken(text, at);
    if (first && second && second->span.in(text) == "=") {
        return {.id = "toml-syntax",
                .span = span,
                .message = {LACQUER_TR_NOOP("The line of '%1' is not valid TOML: %2."), first->span.in(text), cause}};
    }
    return {.id = "toml-syntax", .span = span, .message = {LACQUER_TR_NOOP("This line is not valid TOML: %1."), cause}};
}

}  // namespace

TomlOutline outlineToml(std::string_view text) {
    if (text.size() > explicitLimits.fileBytes) {
        return {.refusal = refusalAt(
                    {}, {LACQUER_TR_NOOP("The file is larger than the limit of %1 bytes."), explicitLimits.fileBytes})};
    }
    if (fromUtf16(text.substr(0, 8)))
        return {.refusal = Diagnostic{.id = "not-text",
                                      .message = {LACQUER_TR_NOOP("The file is saved as UTF-16. Save it as UTF-8.")}}};
    const auto size = static_cast<std::uint32_t>(text.size());
    std::uint32_t at = text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
    TomlOutline outline{.pieces = {{at, size}}};
    NestingGauge gauge;
    std::size_t values = 0;
    std::size_t keys = 0;
    bool lineIsEmpty = true;
    while (const auto token = nextTomlToken(text, at)) {
        const std::string_view spelling = token->span.in(text);
        if (lineIsEmpty && spelling == "[" && startsMaterial(text, token->span.begin)) {
            outline.pieces.back().end = token->span.begin;
            outline.pieces.push_back({token->span.begin, size});
            gauge = {};
            keys = 0;
        }
        lineIsEmpty = token->kind == TokenKind::LineBreak;
        if (token->kind == TokenKind::Comment)
            outline.comments.push_back(token->span);
        if (spelling == "=" || spelling == "," || token->kind == TokenKind::Comment)
            ++values;
        keys += spelling == "=" ? 1 : 0;

        Message excess;
        if (!gauge.admits(token->kind, spelling))
            excess = {LACQUER_TR_NOOP("Keys or lists are nested deeper than the limit of %1."), explicitLimits.depth};
        else if (values > explicitLimits.values)
            excess = {LACQUER_TR_NOOP("The file has more values than the limit of %1."), explicitLimits.values};
        else if (keys > mostKeysInMaterial)
            excess = {LACQUER_TR_NOOP("A material has more keys than the limit of %1."), mostKeysInMaterial};
        else if (token->span.end - outline.pieces.back().begin > explicitLimits.materialBytes)
            excess = {LACQUER_TR_NOOP("A material is larger than the limit of %1 bytes."),
                      explicitLimits.materialBytes};
        if (!excess.empty())
            return {.refusal = refusalAt(token->span, excess)};
    }
    return outline;
}

TomlPiece::TomlPiece(std::string_view text, Span span) : m_span{span} {
    std::string piece{span.in(text)};
    for (int skipped = 0; skipped <= mostSkippedLines; ++skipped) {
        const std::optional<Fault> fault = parse(piece);
        if (!fault)
            return;
        const LineIndex lines{piece};
        const Span line = lines.lineSpan(lines.lineOf(fault->first));
        if (!m_syntaxError) {
            m_syntaxError = syntaxErrorAt(text, {span.begin + line.begin, span.begin + line.end},
                                          span.begin + fault->first, fault->second);
        }
        piece.replace(line.begin, line.size(), line.size(), ' ');
    }
}

void TomlPiece::indexCharacters(std::string_view piece) {
    m_characters.clear();
    m_lines = {0};
    for (std::uint32_t at = 0; at < piece.size(); ++at) {
        if ((static_cast<unsigned char>(piece[at]) & 0xC0U) != 0x80)
            m_characters.push_back(at);
        if (piece[at] == '\n')
            m_lines.push_back(static_cast<std::uint32_t>(m_characters.size()));
    }
}

std::optional<TomlPiece::Fault> TomlPiece::parse(std::string_view piece) {
    if (auto fault = firstForeignToken(piece))
        return fault;
    indexCharacters(piece);
    try {
        m_root = toml::parse(piece);
        return std::nullopt;
    } catch (const toml::parse_error& error) {
        std::string_view cause = error.description();
        if (const std::size_t colon = cause.find(": "); cause.starts_with("Error while") && colon != cause.npos)
            cause.remove_prefix(colon + 2);
        return Fault{offsetOf(error.source().begin), cause};
    }
}

std::uint32_t TomlPiece::offsetOf(toml::source_position position) const {
    if (position.line == 0 || position.line > m_lines.size())
        return m_span.size();
    const std::size_t character = std::size_t{m_lines[position.line - 1]} + position.column - 1;
    return character < m_characters.size() ? m_characters[character] : m_span.size();
}

Span TomlPiece::spanOf(const toml::source_region& region) const {
    const std::uint32_t begin = offsetOf(region.begin);
    return {m_span.begin + begin, m_span.begin + std::max(begin, offsetOf(region.end))};
}

}  // namespace lacquer
