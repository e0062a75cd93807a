#pragma once

#include "core/script/syntax/SyntaxTree.h"

namespace lacquer {

/// A token as the engine reads it. Empty where an argument is missing.
struct Word {
    std::string_view text;
    Span span;

    explicit operator bool() const { return !text.empty(); }
};

/// Hands out tokens the way the engine's parser takes them.
class TokenCursor {
public:
    TokenCursor() = default;
    explicit TokenCursor(std::span<const Token> tokens, std::uint32_t offset = 0)
        : m_tokens{tokens}, m_offset{offset} {}

    bool atEnd() const { return m_tokens.empty(); }
    std::span<const Token> rest() const { return m_tokens; }
    /// Where the last token taken ends.
    std::uint32_t offset() const { return m_offset; }
    /// Whether an argument or the rest of a line was asked for when no token was left.
    bool wantedMore() const { return m_wantedMore; }

    /// The next word, on any line.
    Word next() {
        if (atEnd())
            return {};
        Word word{m_tokens.front().text, m_tokens.front().span};
        for (m_tokens = m_tokens.subspan(1); !atEnd() && m_tokens.front().glued; m_tokens = m_tokens.subspan(1)) {
            word.text = {word.text.data(), word.text.size() + m_tokens.front().text.size()};
            word.span.end = m_tokens.front().span.end;
        }
        m_offset = word.span.end;
        m_pastLineBreak = false;
        return word;
    }

    /// The next word if it is on this line. Otherwise nothing, and the line break is stepped over.
    Word argument() {
        if (onThisLine())
            return next();
        m_wantedMore = m_wantedMore || atEnd();
        m_pastLineBreak = true;
        return {};
    }

    /// What `argument` would give, without taking it.
    Word peek() const { return TokenCursor{*this}.argument(); }

    void skipLine() {
        while (onThisLine())
            next();
        m_wantedMore = m_wantedMore || atEnd();
    }

private:
    bool onThisLine() const { return !atEnd() && (!m_tokens.front().startsLine || m_pastLineBreak); }

    std::span<const Token> m_tokens;
    std::uint32_t m_offset = 0;
    bool m_pastLineBreak = false;
    bool m_wantedMore = false;
};

}  // namespace lacquer
