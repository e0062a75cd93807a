#include "core/material/explicit/TomlTokens.h"

#include <algorithm>

namespace lacquer {
namespace {

std::size_t endOfString(std::string_view text, std::size_t begin) {
    const char quote = text[begin];
    const std::string_view triple = quote == '"' ? R"(""")" : "'''";
    const bool multiline = text.substr(begin).starts_with(triple);
    const auto breaksLine = [&](std::size_t at) { return at < text.size() && (text[at] == '\n' || text[at] == '\r'); };
    for (std::size_t at = begin + (multiline ? triple.size() : 1); at < text.size(); ++at) {
        if (text[at] == '\\' && quote == '"' && !breaksLine(at + 1))
            ++at;
        else if (!multiline && breaksLine(at))
            return at;
        else if (!multiline && text[at] == quote)
            return at + 1;
        else if (multiline && text.substr(at).starts_with(triple))
            return std::min(text.find_first_not_of(quote, at), at + triple.size() + 2);
    }
    return text.size();
}

}  // namespace

std::optional<TomlToken> nextTomlToken(std::string_view text, std::uint32_t& from) {
    using Kind = TomlToken::Kind;
    if (from == 0 && text.starts_with(byteOrderMark))
        from = byteOrderMark.size();
    const std::size_t begin = text.find_first_not_of(" \t", from);
    if (begin == std::string_view::npos)
        return std::nullopt;
    const auto token = [&](Kind kind, std::size_t end) {
        from = static_cast<std::uint32_t>(std::min(end, text.size()));
        return TomlToken{kind, {static_cast<std::uint32_t>(begin), from}};
    };
    const char first = text[begin];
    if (first == '\r' || first == '\n')
        return token(Kind::LineBreak, begin + (text.substr(begin).starts_with("\r\n") ? 2 : 1));
    if (first == '#')
        return token(Kind::Comment, text.find_first_of("\r\n", begin));
    if (first == '"' || first == '\'')
        return token(Kind::String, endOfString(text, begin));
    const std::size_t end = text.find_first_of("=,[]{} \t\r\n#\"'", begin);
    return end == begin ? token(Kind::Mark, begin + 1) : token(Kind::Word, end);
}

}  // namespace lacquer
