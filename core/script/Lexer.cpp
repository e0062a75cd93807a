#include "core/script/Lexer.h"

#include <algorithm>

namespace lacquer {
namespace {

constexpr std::size_t longestToken = 1023;

/// Stands for a byte of a block comment, which leaves nothing behind, not even a gap. No script holds it, because
/// the engine stops reading there.
constexpr char erased = '\0';

/// The engine compares signed bytes with a space, so everything outside ASCII separates words too.
constexpr bool isSeparator(char c) {
    return static_cast<signed char>(c) <= ' ';
}

std::string_view upToNul(std::string_view text) {
    return text.substr(0, text.find('\0'));
}

Span spanOf(std::size_t begin, std::size_t end) {
    return {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)};
}

struct CleanText {
    /// As long as the source, so that offsets stay valid.
    std::string text;
    std::vector<ScriptComment> comments;
    std::optional<std::uint32_t> openComment;
};

/// Erases the comment that starts at `begin` and gives its end.
std::size_t eraseComment(CleanText& clean, std::size_t begin) {
    std::string& text = clean.text;
    const bool isBlock = text[begin + 1] == '*';
    // The search starts on the opening star, because `/*/` is a whole comment here.
    const std::size_t found = isBlock ? text.find("*/", begin + 1) : text.find('\n', begin);
    std::size_t end = found == std::string::npos ? text.size() : found + (isBlock ? 2 : 0);
    if (isBlock && found == std::string::npos)
        clean.openComment = static_cast<std::uint32_t>(begin);
    if (!isBlock && text[end - 1] == '\r')
        --end;
    std::fill(text.data() + begin, text.data() + end, isBlock ? erased : ' ');
    clean.comments.push_back({spanOf(begin, end), isBlock});
    return end;
}

CleanText cleanUp(std::string_view source) {
    CleanText clean{.text = std::string{upToNul(source)}};
    std::string& text = clean.text;
    for (std::size_t at = 0; at < text.size();) {
        const char c = text[at];
        if (c == '/' && (text[at + 1] == '/' || text[at + 1] == '*')) {
            at = eraseComment(clean, at);
        } else if (c == '"') {
            at = std::min(text.find('"', at + 1), text.size()) + 1;
        } else {
            if (c == '\r')
                text[at] = '\n';
            ++at;
        }
    }
    return clean;
}

struct Lexeme {
    Span span;
    bool startsLine = false;
    bool quoted = false;
    bool unclosed = false;
};

/// The engine's tokeniser.
class Scanner {
public:
    explicit Scanner(std::string_view text) : m_text{text} {}

    std::optional<Lexeme> next() {
        Lexeme lexeme{.startsLine = skipSpaceAndComments()};
        if (m_at >= m_text.size())
            return std::nullopt;
        const std::size_t begin = m_at;
        lexeme.quoted = m_text[begin] == '"';
        if (lexeme.quoted) {
            const std::size_t close = m_text.find('"', begin + 1);
            lexeme.unclosed = close == std::string_view::npos;
            // The engine reads past the file here. Ending with the line keeps the rest editable.
            m_at = lexeme.unclosed ? std::min(m_text.find_first_of("\r\n", begin), m_text.size()) : close + 1;
        } else {
            while (m_at < m_text.size() && (!isSeparator(m_text[m_at]) || m_text[m_at] == erased))
                ++m_at;
            while (m_text[m_at - 1] == erased)
                --m_at;
        }
        lexeme.span = spanOf(begin, m_at);
        return lexeme;
    }

    /// Without quotes, but with any erased bytes.
    std::string_view content(const Lexeme& lexeme) const {
        const std::string_view text = lexeme.span.in(m_text);
        return lexeme.quoted ? text.substr(1, text.size() - (lexeme.unclosed ? 1 : 2)) : text;
    }

    /// +1 for an opening brace, -1 for a closing one.
    int nesting(const Lexeme& lexeme) const {
        const std::string_view text = content(lexeme);
        return (text == "{" ? 1 : 0) - (text == "}" ? 1 : 0);
    }

private:
    bool skipSpaceAndComments() {
        bool lineBreak = m_at == 0;
        while (m_at < m_text.size()) {
            const char c = m_text[m_at];
            if (isSeparator(c)) {
                lineBreak = lineBreak || c == '\n';
                ++m_at;
            } else if (c == '/' && m_text.substr(m_at, 2) == "//") {
                m_at = std::min(m_text.find('\n', m_at), m_text.size());
            } else if (c == '/' && m_text.substr(m_at, 2) == "/*") {
                m_at = std::min(m_text.find("*/", m_at + 2), m_text.size()) + 2;
            } else {
                break;
            }
        }
        return lineBreak;
    }

    std::string_view m_text;
    std::size_t m_at = 0;
};

/// Adds a word, with each brace at its start or end as a token of its own. A brace inside a word is left alone:
/// some image names have one.
void addSplitAtBraces(std::vector<Token>& tokens, Token word) {
    const auto isBrace = [](char c) { return c == '{' || c == '}'; };
    while (!word.quoted && word.text.size() > 1 && (isBrace(word.text.front()) || isBrace(word.text.back()))) {
        const std::size_t length = isBrace(word.text.front()) ? 1 : word.text.find_last_not_of("{}") + 1;
        const auto rest = static_cast<std::uint32_t>(word.text.size() - length);
        const std::uint32_t cut = isBrace(word.text.front()) ? word.span.begin + 1 : word.span.end - rest;
        tokens.push_back({word.text.substr(0, length), {word.span.begin, cut}, word.startsLine, word.glued});
        word = {.text = word.text.substr(length), .span = {cut, word.span.end}, .glued = true};
    }
    tokens.push_back(word);
}

}  // namespace

OpenEnds tokenize(SyntaxTree& tree) {
    CleanText clean = cleanUp(tree.text);
    OpenEnds open{.comment = clean.openComment};
    const bool hasErased = std::ranges::any_of(clean.comments, &ScriptComment::isBlock);
    tree.comments = std::move(clean.comments);
    tree.tokens.reserve(clean.text.size() / 9);

    Scanner scanner{clean.text};
    while (const std::optional<Lexeme> lexeme = scanner.next()) {
        const std::string_view content = scanner.content(*lexeme);
        std::string_view text =
            std::string_view{tree.text}.substr(lexeme->span.begin + (lexeme->quoted ? 1 : 0), content.size());
        if (hasErased && content.find(erased) != std::string_view::npos) {
            std::string& joined = tree.joinedWords.emplace_back(content);
            std::erase(joined, erased);
            text = joined;
        }
        if (lexeme->unclosed)
            open.quote = lexeme->span.begin;
        addSplitAtBraces(tree.tokens, {.text = text.substr(0, longestToken),
                                       .span = lexeme->span,
                                       .startsLine = lexeme->startsLine,
                                       .quoted = lexeme->quoted});
    }
    return open;
}

std::optional<Span> findRawFault(std::string_view text) {
    Scanner scanner{upToNul(text)};
    while (const std::optional<Lexeme> name = scanner.next()) {
        if (name->unclosed)
            return name->span;
        if (scanner.content(*name).empty())
            break;
        int depth = 0;
        do {
            const std::optional<Lexeme> lexeme = scanner.next();
            if (!lexeme || lexeme->unclosed || (depth == 0 && scanner.nesting(*lexeme) != 1))
                return name->span;
            depth += scanner.nesting(*lexeme);
        } while (depth != 0);
    }
    return std::nullopt;
}

std::vector<std::uint32_t> indexedNameOffsets(std::string_view text) {
    const CleanText clean = cleanUp(text);
    Scanner scanner{clean.text};
    std::vector<std::uint32_t> offsets;
    for (auto name = scanner.next(); name && !scanner.content(*name).empty(); name = scanner.next()) {
        offsets.push_back(name->span.begin);
        int depth = 0;
        while (const std::optional<Lexeme> lexeme = scanner.next()) {
            depth += scanner.nesting(*lexeme);
            if (depth == 0)
                break;
        }
    }
    return offsets;
}

}  // namespace lacquer
