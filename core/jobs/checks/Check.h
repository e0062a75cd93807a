#pragma once

#include "core/game/Game.h"
#include "core/jobs/ChangeSet.h"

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
    /// Whether it covers the pk3s in an input's folder.
    bool packs = true;
};

/// Whether the checks cover a game's file, or all files of a container.
bool isInScope(const Game& game, const SourceFile& source, const CheckOptions& options);
bool isInScope(const Game& game, std::string_view location, const CheckOptions& options);

/// The problems of one of the game's files, in the order of the text. Quick enough for every keystroke.
std::vector<Diagnostic> checkFile(const Game& game, const SourcePointer& source, const CheckOptions& options = {});

/// A fix to a file that is no script, which takes effect on the disk at once.
struct Repair {
    Message title;
    std::function<Result<ChangeSet>()> changes;
};

struct Problem {
    /// With `file`, a definition that leads to that, if there is one.
    SourcePointer source;
    Diagnostic diagnostic;
    /// Whether a level uses a material that it concerns.
    bool inUse = false;
    /// Set if it lies in a file that is no source, and with a line if that is text.
    std::optional<GameFile> file;
    Position position{0, 0};
    std::optional<Repair> repair;
};

bool isTurnedOff(const Game& game, const CheckOptions& options, const Diagnostic& problem);

/// The problems of the inputs come first. Then those that a level suffers from, then the more severe; hints come last.
void sortProblems(const Game& game, std::vector<Problem>& problems);

/// An override brings along the rest of a base game's script, whose faults are not the author's to see or to mend.
bool isInStockText(const Game& game, const Problem& problem);

/// The problems of every input file, with those that only show across files. Sorted.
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
