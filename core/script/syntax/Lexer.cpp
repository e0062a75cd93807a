#include "core/script/syntax/Lexer.h"

#include "core/script/DialectFiles.h"
#include "core/script/EightBytes.h"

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

/// The offset of the first separator from `at` on, or the text's size.
std::size_t findSeparator(std::string_view text, std::size_t at) {
    for (;; at += 8) {
        const std::uint64_t bytes = eightBytesAt(text, at);
        if (const std::uint64_t marks = ((bytes - inEachByte(' ' + 1)) | bytes) & inEachByte(0x80); marks != 0)
            return at + static_cast<std::size_t>(std::countr_zero(marks)) / 8;
    }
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
    OpenEnds open;
};

/// Erases the comment that starts at `begin` and gives its end.
std::size_t eraseComment(CleanText& clean, std::size_t begin, const FileRules& rules) {
    std::string& text = clean.text;
    const bool isBlock = text[begin] == '/' && text[begin + 1] == '*';
    // The search starts on the opening star, because `/*/` is a whole comment here.
    const std::size_t found =
        isBlock ? text.find("*/", begin + (rules.stripsComments ? 1 : 2)) : text.find('\n', begin);
    std::size_t end = found == std::string::npos ? text.size() : found + (isBlock ? 2 : 0);
    if (isBlock && found == std::string::npos)
        clean.open.comment = static_cast<std::uint32_t>(begin);
    if (!isBlock && text[end - 1] == '\r')
        --end;
    if (text[begin] == '#' || (isBlock && (end - begin < 4 || !isSeparator(text[end]))))
        clean.open.rawReadingMayDiffer = true;
    std::fill(text.data() + begin, text.data() + end, isBlock ? erased : ' ');
    clean.comments.push_back({spanOf(begin, end), isBlock});
    return end;
}

/// The offset of the first `//` or `/*` from `at` on.
std::size_t findComment(std::string_view text, std::size_t at) {
    for (; at < text.size(); at += 7) {
        const std::uint64_t bytes = eightBytesAt(text, at);
        // Looking at seven pairs at once passes over paths. It also stops at a few harmless pairs, such as `/.`.
        const std::uint64_t misses = (bytes ^ inEachByte('/')) | (((bytes >> 8U) | inEachByte(5)) ^ inEachByte('/'));
        if (((misses - inEachByte(1)) & ~misses & inEachByte(0x80)) == 0)
            continue;
        for (std::size_t i = at; i < at + 7 && i + 1 < text.size(); ++i) {
            if (text[i] == '/' && (text[i + 1] == '/' || text[i + 1] == '*'))
                return i;
        }
    }
    return std::string_view::npos;
}

/// Makes a line feed of each CR between `begin` and `end` that has none after it.
void replaceLoneReturns(std::string& text, std::size_t begin, std::size_t end) {
    const std::string_view part = std::string_view{text}.substr(0, end);
    for (std::size_t at = part.find('\r', begin); at != std::string_view::npos; at = part.find('\r', at + 1)) {
        if (text[at + 1] != '\n')
            text[at] = '\n';
    }
}

CleanText cleanUp(std::string_view source, const FileRules& rules) {
    CleanText clean{.text = std::string{upToNul(source)}};
    std::string& text = clean.text;
    if (rules.backslashIsSlash)
        std::ranges::replace(text, '\\', '/');
    std::size_t quote = text.find('"');
    std::size_t hash = rules.hashStartsComment ? text.find('#') : std::string::npos;
    std::size_t lastEnd = 0;
    std::size_t comment = findComment(text, 0);
    for (std::size_t at = 0; at < text.size();) {
        quote = quote < at ? text.find('"', at) : quote;
        comment = comment < at ? findComment(text, at) : comment;
        hash = hash < at ? text.find('#', at) : hash;
        const std::size_t next = std::min({quote, comment, hash});
        replaceLoneReturns(text, at, next);
        if (next == std::string::npos)
            break;
        const bool touchesWord = next > 0 && !isSeparator(text[next - 1]);
        clean.open.rawReadingMayDiffer = clean.open.rawReadingMayDiffer || touchesWord;
        if (touchesWord && next != lastEnd && !rules.stripsComments)
            at = next + 1;
        else if (next == quote)
            at = lastEnd = std::min(text.find('"', next + 1), text.size()) + 1;
        else
            at = lastEnd = eraseComment(clean, next, rules);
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

    /// False at the end of the text.
    bool next(Lexeme& lexeme) {
        lexeme.startsLine = skipSpaceAndComments();
        if (m_at >= m_text.size())
            return false;
        const std::size_t begin = m_at;
        lexeme.quoted = m_text[begin] == '"';
        lexeme.unclosed = false;
        if (lexeme.quoted) {
            const std::size_t close = m_text.find('"', begin + 1);
            lexeme.unclosed = close == std::string_view::npos;
            // The engine reads past the file here. Ending with the line keeps the rest editable.
            m_at = lexeme.unclosed ? std::min(m_text.find_first_of("\r\n", begin), m_text.size()) : close + 1;
        } else {
            m_at = findSeparator(m_text, begin);
            while (m_at < m_text.size() && m_text[m_at] == erased)
                m_at = findSeparator(m_text, m_at + 1);
            while (m_text[m_at - 1] == erased)
                --m_at;
        }
        lexeme.span = spanOf(begin, m_at);
        return true;
    }

    /// Gives the offset at which the line ends.
    std::uint32_t skipLine() {
        m_at = std::min(m_text.find('\n', m_at), m_text.size());
        return static_cast<std::uint32_t>(m_at);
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
        std::size_t at = m_at;
        while (at < m_text.size()) {
            const char c = m_text[at];
            if (isSeparator(c)) {
                lineBreak = lineBreak || c == '\n';
                ++at;
            } else if (c == '/' && m_text.substr(at, 2) == "//") {
                at = std::min(m_text.find('\n', at), m_text.size());
            } else if (c == '/' && m_text.substr(at, 2) == "/*") {
                at = std::min(m_text.find("*/", at + 2), m_text.size()) + 2;
            } else {
                break;
            }
        }
        m_at = at;
        return lineBreak;
    }

    std::string_view m_text;
    std::size_t m_at = 0;
};

/// Makes a token of each brace at the start or end of the last word. A brace inside a word is left alone: some image
/// names have one.
void splitLastAtBraces(std::vector<Token>& tokens, bool staysGlued) {
    const auto isBrace = [](char c) { return c == '{' || c == '}'; };
    for (;;) {
        Token& word = tokens.back();
        if (word.quoted || word.text.size() < 2 || !(isBrace(word.text.front()) || isBrace(word.text.back())))
            return;
        const std::size_t length = isBrace(word.text.front()) ? 1 : word.text.find_last_not_of("{}") + 1;
        const auto restLength = static_cast<std::uint32_t>(word.text.size() - length);
        const std::uint32_t cut = isBrace(word.text.front()) ? word.span.begin + 1 : word.span.end - restLength;
        const Token rest{.text = word.text.substr(length), .span = {cut, word.span.end}, .glued = staysGlued};
        word.text = word.text.substr(0, length);
        word.span.end = cut;
        tokens.push_back(rest);
    }
}

bool allowsSecondWord(const FileRules& rules) {
    return rules.allowsTables || rules.faultyScript == FaultyScript::LosesFileForStrayText;
}

/// Steps over a second word that the engine allows before the brace.
void skipRestOfHeading(Scanner& scanner, const Lexeme& name, const FileRules& rules) {
    Scanner ahead = scanner;
    if (Lexeme second; allowsSecondWord(rules) && ahead.next(second) &&
                       isOneHeading(scanner.content(name), scanner.content(second), rules))
        scanner = ahead;
}

}  // namespace

bool isOneHeading(std::string_view first, std::string_view second, const FileRules& rules) {
    if (rules.allowsTables)
        return equalsIgnoringCase(first, "table") && second != "{";
    return allowsSecondWord(rules) && equalsIgnoringCase(first, second) && second != "{";
}

OpenEnds tokenize(SyntaxTree& tree) {
    const FileRules& rules = fileRulesOf(tree.dialect);
    CleanText clean = cleanUp(tree.text, rules);
    OpenEnds open = clean.open;
    const bool hasErased = std::ranges::any_of(clean.comments, &ScriptComment::isBlock);
    tree.comments = std::move(clean.comments);
    tree.tokens.reserve(clean.text.size() / 7);

    Scanner scanner{clean.text};
    for (Lexeme lexeme; scanner.next(lexeme);) {
        const std::string_view content = scanner.content(lexeme);
        std::string_view text{tree.text.data() + (content.data() - clean.text.data()), content.size()};
        if ((hasErased || rules.backslashIsSlash) && content != text) {
            std::string& joined = tree.joinedWords.emplace_back(content);
            std::erase(joined, erased);
            text = joined;
        }
        if (lexeme.unclosed)
            open.quote = lexeme.span.begin;
        Token& token = tree.tokens.emplace_back();
        token.text = text.substr(0, longestToken);
        token.span = lexeme.span;
        token.startsLine = lexeme.startsLine;
        token.quoted = lexeme.quoted;
        splitLastAtBraces(tree.tokens, !rules.bracesStandAlone);
    }
    open.rawReadingMayDiffer = open.rawReadingMayDiffer || open.comment || open.quote;
    return open;
}

RawCheck checkRawText(std::string_view text, Dialect dialect) {
    const FileRules& rules = fileRulesOf(dialect);
    RawCheck check;
    bool mayDropHeader = rules.faultyScript == FaultyScript::LosesFileAfterHeader;
    Scanner scanner{upToNul(text)};
    for (Lexeme name; scanner.next(name);) {
        if (name.unclosed)
            return {name.span};
        if (scanner.content(name).empty())
            break;
        if (rules.hashStartsComment && scanner.content(name).starts_with('#')) {
            scanner.skipLine();
            continue;
        }
        skipRestOfHeading(scanner, name, rules);
        Lexeme lexeme;
        if (const bool hasMore = scanner.next(lexeme); !hasMore || scanner.nesting(lexeme) != 1) {
            if (!hasMore || !mayDropHeader)
                return {name.span};
            check.begin = scanner.skipLine();
            continue;
        }
        mayDropHeader = false;
        for (int depth = 1; depth != 0; depth += scanner.nesting(lexeme)) {
            if (!scanner.next(lexeme) || lexeme.unclosed)
                return rules.faultyScript == FaultyScript::LosesFileForStrayText ? check : RawCheck{name.span};
        }
    }
    return check;
}

std::vector<std::uint32_t> indexedNameOffsets(std::string_view text, Dialect dialect) {
    const FileRules& rules = fileRulesOf(dialect);
    const CleanText clean = cleanUp(text, rules);
    Scanner scanner{clean.text};
    std::vector<std::uint32_t> offsets;
    for (Lexeme name; scanner.next(name) && !scanner.content(name).empty();) {
        offsets.push_back(name.span.begin);
        skipRestOfHeading(scanner, name, rules);
        int depth = 0;
        for (Lexeme lexeme; scanner.next(lexeme);) {
            depth += scanner.nesting(lexeme);
            if (depth == 0)
                break;
        }
    }
    return offsets;
}

}  // namespace lacquer
