#pragma once

#include "core/material/Message.h"
#include "core/script/Dialect.h"

#include <vector>

// What a level's release holds in each game, and what the game takes as a package.
//
// Patterns ignore case. `%` is the level's name, `*` any text without a slash, `{n}` a number and `{w}` a word.

namespace lacquer {

/// How the game turns a name into files.
enum class Asset {
    File,
    Image,
    Video,
    /// A definition, or else an image.
    Material,
    Model,
    /// A folder of `models/players`, with an optional skin after a slash.
    Player,
    Skin,
    Sound,
    /// Six images.
    Box,
    /// A level that is placed inside another.
    Level,
    /// A named block in one of the files that match `Lookup::prefix`.
    Entry,
};

/// A kind of name. The prefix and suffix are added where the name lacks them.
struct Lookup {
    Asset asset = Asset::File;
    std::string_view prefix;
    std::string_view suffix;
    /// Nobody misses it.
    bool optional = false;
    /// A material that takes another's place, and only if it exists.
    bool isSwitch = false;
};

inline constexpr const char* menuPicturePurpose = LACQUER_TR_NOOP("The level's picture in the menus");
inline constexpr const char* menuEntryPurpose = LACQUER_TR_NOOP("The level's entry in the menus");

/// Something that the game looks for by the level's name, and can do without.
struct NamedAfterLevel {
    std::string_view pattern;
    Asset asset = Asset::File;
    /// Translatable.
    const char* purpose = "";
};

/// A key of entities whose value is a name.
struct EntityKey {
    std::string_view key;
    Lookup lookup;
    /// Only values that match count.
    std::string_view value = "**";
    /// Each word of the value is a name.
    bool isList = false;
    std::string_view className = "**";
};

/// A word in one of the game's own text files that is followed by names: the rest of its line, or a list in brackets.
struct TextKey {
    static constexpr int every = -1;
    /// The first is the folder of the others.
    static constexpr int inFolder = -2;
    /// The word itself is the name.
    static constexpr int itself = -3;

    std::string_view file;
    std::string_view word;
    Lookup lookup;
    int argument = 0;
};

/// Files of which any may list the level, as the value of a key.
struct LevelList {
    std::string_view files;
    std::string_view key;
    /// Its blocks stand alone, so a release takes only the level's own.
    bool isDivisible = true;
};

/// An image that is found by another's name. Of the suffixes the first that exists counts.
struct ImageCompanion {
    std::vector<std::string_view> suffixes;
    /// Only for an image of this extension.
    std::string_view onlyFor;
};

/// What an engine does with the rarer features of ZIP files.
struct ZipRules {
    bool readsZip64 = false;
    bool followsLinks = false;
    /// It leaves out entries whose paths have more than letters, digits and `/-_.+~`.
    bool needsPlainPaths = false;
    /// 0 for no limit.
    std::size_t longestPath = 63;
};

/// The defaults are ioquake3's.
struct ReleaseRules {
    std::vector<NamedAfterLevel> namedAfterLevel;
    std::vector<EntityKey> entityKeys;
    std::vector<TextKey> textKeys;
    std::vector<LevelList> levelLists;

    /// Its external lightmaps are all images of one format in `maps/NAME`, whatever they are called.
    bool takesLightmapFolder = false;
    std::vector<ImageCompanion> imageCompanions;
    /// Where a compressed copy of an image lies; `%` is the image without its extension.
    std::string_view compressedImage;
    /// A sky box `X` may also be `Xrt`, `env/Xrt` and the like.
    bool triesBoxForms = false;
    /// Files beside a model; `%` is its path, and `^` its path without the extension.
    std::vector<std::string_view> modelCompanions;
    /// Tried in turn if a sound is not found as written.
    std::vector<std::string_view> soundExtensions{".wav", ".ogg", ".opus"};
    /// Tried before a sound's name.
    std::string_view soundFolder;
    /// A sound's name without a slash may be an entry of one of the game's lists.
    bool hasNamedSounds = false;
    /// Players of the same game may run this renderer, which reads other scripts.
    std::optional<Dialect> otherRenderer;

    /// All levels share one copy of these, so a release that has one replaces the game's.
    std::vector<std::string_view> sharedFiles;

    /// What can be made for a level that lacks it.
    std::string_view levelshot = "levelshots/%";
    std::string_view menuEntry = "scripts/%.arena";
    /// `%1` is the level, `%2` its title, and `%3` is `flagGame` if it has flags.
    const char* menuEntryText = "{\nmap \"%1\"\nlongname \"%2\"\ntype \"ffa tourney team%3\"\n}\n";
    std::string_view flagGame = " ctf";

    std::string_view packageName = "%.pk3";
    /// If not empty, the game finds the level only in a package of such a name.
    std::string_view requiredPackageName;
    /// The file in which a package lists the others that it needs. Their names end at the first `_`.
    std::string_view dependencyFile;
    ZipRules zip;

    /// What the engine has room for in one level; 0 for no limit that a level could reach.
    std::size_t mostImages = 2048;
    std::size_t mostMaterials = 16384;
    std::size_t mostLightmaps = 0;
    /// Lightmaps past the most are left out, where another engine fails.
    bool dropsSurplusLightmaps = false;
    bool lightmapsAreImages = true;
    std::size_t mostSkinEntries = 256;
    /// A level's mesh must fit `DrawRules::batchVertices`, and six times as many indices.
    bool limitsMeshes = true;
    std::size_t mostFaceVertices = 64;
    int videoSide = 512;
    /// A surface that a skin does not name gets the default material.
    bool skinsNameEverySurface = true;
    /// On Linux it tries an image's extension in capitals too.
    bool triesCapitalExtensions = false;
    /// An older engine on which the game is still played, if that reads no PNG.
    std::string_view engineWithoutPng;
    /// The level formats that it loads, as "IBSP 46".
    std::vector<std::string_view> levelFormats{"IBSP 46"};
};

/// What `DialectTraits::hasOlderEngines` stands for.
inline constexpr Dialect oldestDialect = Dialect::Quake3Retail;

const ReleaseRules& releaseRulesOf(Dialect dialect);

}  // namespace lacquer
