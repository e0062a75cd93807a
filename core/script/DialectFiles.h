#pragma once

#include "core/script/Dialect.h"

#include <cstddef>
#include <initializer_list>

// Which file, and which definition, each engine reads.

namespace lacquer {

/// A few words that a row of a table holds itself, such as extensions in the order in which they are tried.
class ShortWordList {
public:
    constexpr ShortWordList() = default;
    constexpr ShortWordList(std::initializer_list<std::string_view> words) {
        for (const std::string_view word : words)
            m_words.at(m_count++) = word;
    }

    constexpr const std::string_view* begin() const { return m_words.data(); }
    constexpr const std::string_view* end() const { return m_words.data() + m_count; }
    constexpr bool empty() const { return m_count == 0; }

private:
    std::array<std::string_view, 8> m_words{};
    std::size_t m_count = 0;
};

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

/// What the extension in an image's name counts for.
enum class WrittenExtension {
    TriedFirst,
    Ignored,
    /// Only `.tga` falls back, to `.jpg`, and a stage's image without an extension is not found.
    Required,
};

/// When two names give one image, which is then the one that was loaded first.
enum class ImageIdentity { WholeName, UpToFirstDot, BareNameAnswersAll };

/// What an engine does with an image file that it cannot use.
enum class ImageRefusal { None, AsIfAbsent, NoImage, EndsLevel, Crashes };

constexpr bool goesOnWithoutImage(ImageRefusal refusal) {
    return refusal == ImageRefusal::AsIfAbsent || refusal == ImageRefusal::NoImage;
}

/// What becomes of an image whose sides are not powers of two.
enum class OddSizes { RoundedDown, RoundedUp, Kept, Refused };

struct ImageRules {
    ShortWordList extensions{".tga", ".jpg", ".jpeg", ".png", ".pcx", ".bmp"};
    WrittenExtension writtenExtension = WrittenExtension::TriedFirst;
    /// The extension of a format that it does not read is dropped too, and not taken for a part of the name.
    bool dropsForeignExtension = false;
    /// A material without a script drops the extension of its name.
    bool unscriptedIgnoresExtension = false;
    /// The strongest source that has the name in any format decides, and only then the order of `extensions`.
    bool sourceBeforeFormat = false;
    /// Outside `textures/` and `gfx/`, a name is first tried under `override/` and `textures/`.
    bool triesOverrideFolders = false;
    /// `dds/<name>.dds` is tried after all else.
    bool triesDdsFolder = false;
    /// `x_alpha.jpg` of the same size gives `x.jpg` its alpha.
    bool readsAlphaJpegs = false;
    ImageIdentity identity = ImageIdentity::WholeName;

    bool honoursTopDownTga = false;
    ImageRefusal runLengthTopDownTga = ImageRefusal::None;
    ImageRefusal paletteTga = ImageRefusal::EndsLevel;
    ImageRefusal sixteenBitTga = ImageRefusal::EndsLevel;
    ImageRefusal runLengthGreyTga = ImageRefusal::EndsLevel;
    /// Also a BMP that it cannot read.
    ImageRefusal damagedTga = ImageRefusal::EndsLevel;
    /// CMYK, or damaged.
    ImageRefusal undecodableJpeg = ImageRefusal::AsIfAbsent;
    ImageRefusal progressiveJpeg = ImageRefusal::None;
    ImageRefusal paletteOrGreyPng = ImageRefusal::None;
    ImageRefusal damagedPng = ImageRefusal::AsIfAbsent;
    ImageRefusal pcx = ImageRefusal::None;

    OddSizes oddSizes = OddSizes::RoundedDown;
    OddSizes oddCompressedSizes = OddSizes::Kept;
    /// An image `maps/…/lm_…` keeps its size, whatever `oddSizes` says.
    bool keepsLightmapSizes = false;
    /// A larger image is resampled once to fit, and not halved step by step. 0 for no such side.
    int resamplesAbove = 0;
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
