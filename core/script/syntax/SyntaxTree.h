#pragma once

#include "core/material/Diagnostic.h"
#include "core/script/DialectTraits.h"
#include "core/script/Keyword.h"

#include <deque>
#include <memory>
#include <optional>

namespace lacquer {

/// A word, a quoted string or a brace. Whatever lies between two tokens is white space or comments.
struct Token {
    /// What the engine reads: without quotes, and without any block comment inside the word.
    std::string_view text;
    Span span;
    /// Whether the engine sees a line break between the previous token and this one.
    bool startsLine = false;
    /// The engine reads this and the previous token as one word, as in `{map`. The tree keeps them apart.
    bool glued = false;
    bool quoted = false;

    bool isOpenBrace() const { return text == "{"; }
    bool isCloseBrace() const { return text == "}"; }
    bool isBrace() const { return isOpenBrace() || isCloseBrace(); }
};

/// A keyword and the tokens that the author gave it.
struct Directive {
    /// Null if the dialect does not know the word at this level.
    const Keyword* keyword = nullptr;
    /// The keyword's own token, then the arguments.
    std::span<const Token> tokens;

    const Token& word() const { return tokens.front(); }
    std::span<const Token> arguments() const { return tokens.subspan(1); }
    Span span() const { return {tokens.front().span.begin, tokens.back().span.end}; }
};

/// Braces and the directives directly between them. A brace that the author left out is null.
struct Block {
    const Token* open = nullptr;
    const Token* close = nullptr;
    std::vector<Directive> directives;
    /// From the first to the last token, braces included.
    Span span;
};

struct ScriptDefinition {
    const Token* name = nullptr;
    Block body;
    std::vector<Block> stages;

    Span span() const { return {name->span.begin, body.span.end}; }
};

struct ScriptComment {
    /// With its marks.
    Span span;
    bool isBlock = false;

    /// What follows its opening mark.
    std::string_view wordsIn(std::string_view text) const {
        return span.in(text).substr(text[span.begin] == '#' ? 1 : 2);
    }
};

/// A script as its author meant it, however broken. It owns the file's bytes and only points into them, so nothing
/// is ever lost. Immutable, and so safe to share between threads.
struct SyntaxTree {
    SyntaxTree() = default;
    SyntaxTree(const SyntaxTree&) = delete;
    SyntaxTree& operator=(const SyntaxTree&) = delete;

    std::string text;
    Dialect dialect = plainDialect;
    /// Whether the file has the extension of the engine's extended scripts, as Quake3e's `.shaderx`.
    bool extended = false;
    std::vector<Token> tokens;
    std::vector<ScriptComment> comments;
    std::vector<ScriptDefinition> definitions;
    /// Problems of the file as a whole: braces, stray text, open comments.
    std::vector<Diagnostic> diagnostics;
    /// Whether the engine skips the whole file.
    bool rejected = false;
    /// Whether the engine, having accepted the file, loses its place in it and so misreads the files that follow.
    bool derailsLaterFiles = false;
    /// The engine reads the definitions whose names lie in this part of a file that it accepts.
    Span readPart{0, UINT32_MAX};
    /// The text of the tokens that are no plain slice of the file.
    std::deque<std::string> joinedWords;
};

/// A tree lists no more definitions than this.
inline constexpr std::size_t mostDefinitions = 250'000;

/// Always succeeds.
std::shared_ptr<const SyntaxTree> parseScript(std::string text, Dialect dialect = plainDialect, bool extended = false);

/// An argument that a directive should have, with the tokens that it does have.
struct BoundArgument {
    const Argument* argument = nullptr;
    /// Empty if the argument is missing, and short if it is incomplete.
    std::span<const Token> tokens;
    /// The choice that the first token names, if it names one.
    const Choice* choice = nullptr;
};

/// Matches tokens to a keyword's arguments, following each choice into its own. Tokens left over are surplus.
std::vector<BoundArgument> bindArguments(const Keyword& keyword, std::span<const Token> tokens, Dialect dialect);

/// How many of the tokens `bindArguments` gives to the keyword.
std::size_t countArguments(const Keyword& keyword, std::span<const Token> tokens, Dialect dialect);

/// The engine's reading of a number: the longest prefix that is a C floating-point literal, or 0.
double readNumber(std::string_view text);

/// Whether all of the text is one number.
bool isNumber(std::string_view text);

}  // namespace lacquer
