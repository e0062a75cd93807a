#pragma once

#include "core/game/Game.h"

#include <QString>

namespace lacquer {

struct SearchQuery {
    QString text;
    bool matchCase = false;
    bool wholeWords = false;
    /// Perl's syntax, where `^` and `$` match at each line and `\n` matches either line ending. A replacement may
    /// then use `\0` to `\9`, `\n` for the file's own line ending, `\t` and `\\`.
    bool regularExpression = false;
    /// That of a text which is not UTF-8. A game has its own.
    std::optional<Encoding> encoding;
};

/// Why the query cannot be run, which only a regular expression can cause. Such a query finds nothing.
std::optional<Message> searchProblem(const SearchQuery& query);

/// The matches in order. None is empty.
std::vector<Span> findInText(std::string_view text, const SearchQuery& query);

/// One replacement for each match of `findInText`, in the text's own encoding. None if that lacks a character.
TextEdit replaceInText(std::string_view text, const SearchQuery& query, const QString& replacement);

/// Whole lines that an edit changes, without the last one's ending.
struct ChangedLines {
    Span before;
    std::string after;
};

/// What an edit of `replaceInText` does. Replacements that share a line are one entry.
std::vector<ChangedLines> changedLines(std::string_view text, const TextEdit& edit);

struct FileMatches {
    SourcePointer source;
    std::vector<Span> spans;
    Encoding encoding = Encoding::Utf8;
};

/// Every script and explicit file that has a match, by path, but for packed ones that the game never reads.
std::vector<FileMatches> findInGame(const Game& game, const SearchQuery& query, const Progress& progress = {});

}  // namespace lacquer
