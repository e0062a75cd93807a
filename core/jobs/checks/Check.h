#pragma once

#include "core/game/Game.h"

#include <set>

namespace lacquer {

class UsageIndex;

struct CheckOptions {
    /// Ids of the checks that are turned off.
    std::set<std::string, std::less<>> disabled;
    /// What levels and models use, if that is known. Some checks need it, and it decides `Problem::inUse`.
    const UsageIndex* uses = nullptr;
    /// Whether `checkGame` covers the games underneath too. Their problems come after those of the inputs.
    bool baseGames = false;
};

/// The problems of one of the game's files, in the order of the text. Quick enough for every keystroke.
std::vector<Diagnostic> checkFile(const Game& game, const SourcePointer& source, const CheckOptions& options = {});

struct Problem {
    SourcePointer source;
    Diagnostic diagnostic;
    /// Whether a level uses a material that it concerns.
    bool inUse = false;
};

/// An override brings along the rest of a base game's script, whose faults are not the author's to see or to mend.
bool isInStockText(const Game& game, const Problem& problem);

/// The problems of every input file, with those that only show across files. Problems in materials that a level uses
/// come first, then the more severe; hints come last.
std::vector<Problem> checkGame(const Game& game, const CheckOptions& options = {}, const Progress& progress = {});

/// Stands for the rest of a list that has reached its limit.
Diagnostic tooManyProblems(Span where);

struct CheckInfo {
    std::string_view id;
    /// The worst that it reports.
    Severity severity;
    /// One translatable sentence.
    const char* summary;
};

std::span<const CheckInfo> allChecks();

/// The text after every certain fix, applied until none is left.
std::string withCertainFixes(const Game& game, const SourcePointer& source, const CheckOptions& options = {});

/// The dialect that knows most of the words in the game's scripts; Quake 3 unless another knows clearly more.
Dialect suggestDialect(const Game& game);

}  // namespace lacquer
