#pragma once

#include "core/game/Game.h"

namespace lacquer {

struct SearchQuery {
    QString text;
    bool matchCase = false;
    bool wholeWords = false;
    /// Perl's syntax, where `^` and `$` match at each line. A replacement may then use `\0` to `\9`.
    bool regularExpression = false;
};

/// Why the query cannot be run, which only a regular expression can cause. Such a query finds nothing.
std::optional<Message> searchProblem(const SearchQuery& query);

/// The matches in order. None is empty.
std::vector<Span> findInText(std::string_view text, const SearchQuery& query);

/// One replacement for each match of `findInText`, in the text's own encoding.
TextEdit replaceInText(std::string_view text, const SearchQuery& query, const QString& replacement);

struct FileMatches {
    SourcePointer source;
    std::vector<Span> spans;
};

/// Every script and explicit file that has a match, by path, but for packed ones that the game never reads. When
/// cancelled, those found so far.
std::vector<FileMatches> findInGame(const Game& game, const SearchQuery& query, const Progress& progress = {});

}  // namespace lacquer
