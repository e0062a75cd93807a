#include "core/script/DialectFiles.h"

namespace lacquer {
namespace {

/// A row for each engine, in the order of `Dialect`. It names only what differs from ioquake3.
constexpr FileRules fileRuleTable[] = {
    // ioquake3
    {},
    // Spearmint
    {.winningScript = WinningScript::LastName,
     .images = {.extensions = {".tga", ".jpg", ".jpeg", ".png", ".ftx", ".dds", ".pcx", ".bmp"}}},
    // Enemy Territory
    {.looseFiles = LooseFiles::AboveAllPackages,
     .duplicates = Duplicates::LastIfSlotTaken,
     .faultyScript = FaultyScript::DerailsAll,
     .stripsComments = false,
     .backslashIsSlash = true,
     .deletesNonAsciiScripts = true,
     .images = {.extensions = {".png", ".tga", ".jpg", ".jpeg", ".pcx", ".bmp"},
                .writtenExtension = WrittenExtension::Ignored,
                .dropsForeignExtension = true,
                .honoursTopDownTga = true,
                .paletteTga = ImageRefusal::AsIfAbsent,
                .sixteenBitTga = ImageRefusal::AsIfAbsent,
                .runLengthGreyTga = ImageRefusal::AsIfAbsent,
                .damagedTga = ImageRefusal::AsIfAbsent,
                .pcx = ImageRefusal::Crashes}},
    // Jedi Academy
    {.packageSuffixes = {".pk3"},
     .unreadPackagePrefixes = {"dl_"},
     .looseFiles = LooseFiles::BelowOwnPackages,
     .hashStartsComment = true,
     .images = {.extensions = {".jpg", ".png", ".tga"},
                .dropsForeignExtension = true,
                .unscriptedIgnoresExtension = true,
                .identity = ImageIdentity::UpToFirstDot,
                .honoursTopDownTga = true,
                .runLengthTopDownTga = ImageRefusal::EndsLevel,
                .undecodableJpeg = ImageRefusal::Crashes,
                .paletteOrGreyPng = ImageRefusal::AsIfAbsent,
                .oddSizes = OddSizes::Refused}},
    // OpenArena
    {.images = {.undecodableJpeg = ImageRefusal::Crashes}},
    // ioquake3's OpenGL 2 renderer
    {},
    // DarkPlaces
    {.packageSuffixes = {".pk3", ".pk3dir", ".dpk", ".dpkdir"},
     .packageOrder = PackageOrder::LowerCaseName,
     .winningScript = WinningScript::FirstName,
     .faultyScript = FaultyScript::LosesRestOfFile,
     .bracesStandAlone = true,
     .images = {.extensions = {".tga", ".png", ".jpg", ".pcx"},
                .writtenExtension = WrittenExtension::Ignored,
                .dropsForeignExtension = true,
                .triesOverrideFolders = true,
                .triesDdsFolder = true,
                .honoursTopDownTga = true,
                .paletteTga = ImageRefusal::None,
                .sixteenBitTga = ImageRefusal::AsIfAbsent,
                .runLengthGreyTga = ImageRefusal::None,
                .damagedTga = ImageRefusal::AsIfAbsent,
                .oddSizes = OddSizes::Kept}},
    // Dæmon
    {.packageSuffixes = {".dpk", ".dpkdir"},
     .packageOrder = PackageOrder::Dependencies,
     .looseFiles = LooseFiles::Unread,
     .looseNamesKeepCase = false,
     .winningScript = WinningScript::Undefined,
     .allowsTables = true,
     .images = {.extensions = {".webp", ".png", ".tga", ".jpg", ".jpeg", ".dds", ".crn", ".ktx"},
                .dropsForeignExtension = true,
                .sourceBeforeFormat = true,
                .triesDdsFolder = true,
                .honoursTopDownTga = true,
                .undecodableJpeg = ImageRefusal::Crashes,
                .oddSizes = OddSizes::Kept,
                .oddCompressedSizes = OddSizes::Refused}},
    // Quake3e
    {.looseFiles = LooseFiles::BelowAllPackages,
     .extendedScriptSuffix = ".shaderx",
     .winningScript = WinningScript::FirstListed,
     .duplicates = Duplicates::LastInScript,
     .sortsLooseScripts = true,
     .faultyScript = FaultyScript::LosesFileAfterHeader,
     .images = {.extensions = {".png", ".tga", ".jpg", ".jpeg", ".pcx", ".bmp"},
                .identity = ImageIdentity::BareNameAnswersAll,
                .keepsLightmapSizes = true,
                .resamplesAbove = 2048}},
    // CNQ3
    {.packageSuffixes = {".pk3"},
     .looseFiles = LooseFiles::BelowOwnPackages,
     .winningScript = WinningScript::FirstListed,
     .faultyScript = FaultyScript::DerailsAll,
     .images = {.extensions = {".jpg", ".tga", ".png", ".jpeg"},
                .paletteTga = ImageRefusal::NoImage,
                .sixteenBitTga = ImageRefusal::NoImage,
                .runLengthGreyTga = ImageRefusal::NoImage,
                .damagedTga = ImageRefusal::NoImage,
                .undecodableJpeg = ImageRefusal::NoImage,
                .damagedPng = ImageRefusal::NoImage,
                .oddSizes = OddSizes::RoundedUp}},
    // Quake 3 1.32
    {.packageSuffixes = {".pk3"},
     .looseFiles = LooseFiles::BelowOwnPackages,
     .duplicates = Duplicates::OpeningDefinitionFirst,
     .faultyScript = FaultyScript::DerailsAll,
     .images = {.extensions = {".tga", ".jpg", ".pcx", ".bmp"},
                .writtenExtension = WrittenExtension::Required,
                .undecodableJpeg = ImageRefusal::Crashes,
                .progressiveJpeg = ImageRefusal::Crashes}},
    // Return to Castle Wolfenstein: iortcw's multiplayer program
    {.packageSuffixes = {".pk3"},
     .unreadPackagePrefixes = {"sp_", "zz_"},
     .lateRankingPrefix = "mp_",
     .faultyScript = FaultyScript::LosesFileForStrayText},
};
static_assert(std::size(fileRuleTable) == allDialects.size());

}  // namespace

const FileRules& fileRulesOf(Dialect dialect) {
    return fileRuleTable[static_cast<std::size_t>(dialect)];
}

}  // namespace lacquer
