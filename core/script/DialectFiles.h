#pragma once

#include "core/material/ImageRules.h"
#include "core/script/Dialect.h"

// Which file, and which definition, each engine reads.

namespace lacquer {

/// Where the loose files of a game folder stand in the search order.
enum class LooseFiles {
    /// Above that folder's packages, and below a stronger folder.
    AboveOwnPackages,
    BelowOwnPackages,
    /// Against the packages of every folder, a mod's too.
    AboveAllPackages,
    BelowAllPackages,
    Unread,
};

/// How the packages of a folder are chosen and ranked.
enum class PackageOrder {
    /// The last name is the strongest, compared in capitals: `_a` beats `z`.
    UpperCaseName,
    /// The same in small letters: `z` beats `_a`.
    LowerCaseName,
    /// The newest version of the game's own package and the level's, each followed by what it depends on.
    Dependencies,
};

/// Which of two scripts that define a name is used.
enum class WinningScript {
    /// The last on the engine's list: the one in the weaker source.
    LastListed,
    FirstListed,
    /// By file name, wherever it lies.
    FirstName,
    LastName,
    /// Nothing says which.
    Undefined,
};

/// What may overturn `WinningScript`, and the rule that the first definition in a script wins.
enum class Duplicates {
    FirstInScript,
    LastInScript,
    /// The definition that opens a script beats all that do not, and among those the stronger source wins.
    OpeningDefinitionFirst,
    /// The last of all wins if another name with the same hash slot stands before the first.
    LastIfSlotTaken,
};

/// What stray text or an unclosed brace costs.
enum class FaultyScript {
    LosesFile,
    /// The same, but stray text before the first whole definition loses only that far.
    LosesFileAfterHeader,
    /// The same, but a name may be written twice, and a brace may stay open.
    LosesFileForStrayText,
    LosesRestOfFile,
    /// No file is checked. They are joined, and what follows the fault is misread, in other scripts too.
    DerailsAll,
};

/// The defaults are ioquake3's.
struct FileRules {
    // Search order
    ShortWordList packageSuffixes{".pk3", ".pk3dir"};
    /// Packages whose names start so are not read.
    ShortWordList unreadPackagePrefixes{};
    /// Packages whose names start so rank as if they started with `zz_`.
    std::string_view lateRankingPrefix{};
    PackageOrder packageOrder = PackageOrder::UpperCaseName;
    LooseFiles looseFiles = LooseFiles::AboveOwnPackages;
    /// On Linux, a loose file is found only in the letter case of its name.
    bool looseNamesKeepCase = true;

    // Scripts
    /// Scripts with this extension are listed too, and beat every `.shader`.
    std::string_view extendedScriptSuffix{};
    /// Those listed after so many are ignored.
    std::size_t mostScripts = 4095;
    WinningScript winningScript = WinningScript::LastListed;
    Duplicates duplicates = Duplicates::FirstInScript;
    /// Loose scripts are listed in byte order. Otherwise the disk decides.
    bool sortsLooseScripts = false;
    FaultyScript faultyScript = FaultyScript::LosesFile;
    /// `#` starts a comment, though not for the check of the whole file.
    bool hashStartsComment = false;
    /// Comments are taken out before reading. Otherwise one counts only where a word could start.
    bool stripsComments = true;
    bool backslashIsSlash = false;
    /// A brace needs no space around it.
    bool bracesStandAlone = false;
    /// `table name { … }` may stand between definitions.
    bool allowsTables = false;
    /// A loose script whose file name is not ASCII is deleted from the disk when its folder is listed.
    bool deletesNonAsciiScripts = false;

    ImageRules images{};
};

const FileRules& fileRulesOf(Dialect dialect);

}  // namespace lacquer
