#pragma once

#include "core/game/Game.h"
#include "core/jobs/needs/LevelListTexts.h"
#include "core/jobs/needs/LevelOutline.h"
#include "core/script/DialectRelease.h"

// Everything that the game asks for when it loads a level, and what it gets. `check` and `pack` both start here.

namespace lacquer {

/// What asks for something.
struct Namer {
    /// For the user: a material, an entity or a file.
    std::string name;
    const GameFile* file = nullptr;
    /// If the file is a script or an explicit file.
    SourcePointer source;
    /// Empty unless the file is text.
    Span span;
    /// Translatable; `%1` is the name.
    const char* reason = LACQUER_TR_NOOP("Named by %1");
};

/// One name, and what the game makes of it.
struct Need {
    Asset asset = Asset::File;
    std::string name;
    Usage usage = Usage::Any;
    Namer namer;
    /// Null for a material, and for what is missing.
    const GameFile* file = nullptr;
    /// Null unless it is a material that has a definition. One without is followed by its image.
    std::shared_ptr<const ResolvedMaterial> material;
    bool missing = false;
    bool isLightmap = false;
    bool isSwitch = false;
    /// An image that is found by another's name, which not every renderer reads.
    bool isCompanion = false;
    /// Whether the file is text that names others.
    bool holdsNames = false;
    /// For an arena or campaign file, how it names the level.
    const LevelList* list = nullptr;
    /// Why the file cannot be read, if it had to be; or why a missing image is so although it has a file.
    Message fault;

    Message reason() const { return {namer.reason, namer.name}; }
};

struct NeedOptions {
    /// Further files to take, with all that they name.
    std::vector<const GameFile*> added;
    /// What such a file names is not looked at.
    std::function<bool(std::string_view path)> isExcluded;
    /// The copy of a file that stands for it, where that is not the one that the engine finds.
    std::function<const GameFile*(const GameFile&)> preferredCopy;
    /// To be shared among the levels of one game. May be null.
    LevelListTexts* lists = nullptr;
};

/// Each once, the level first. What the game can do without is listed only if it exists.
std::vector<Need> needsOfLevel(const Game& game, const GameFile& level, const LevelOutline& outline,
                               const NeedOptions& options = {}, const Progress& progress = {});

/// A texture set, as it is given to other mappers.
struct SetContents {
    std::vector<std::string> materials;
    std::vector<std::string> files;
};

/// Also the images that only the level editor and the map compiler read.
std::vector<Need> needsOfSet(const Game& game, const SetContents& set, const NeedOptions& options = {},
                             const Progress& progress = {});

/// Says what is missing and what players get in its place.
Message missingMessage(const Need& need);

/// The name without the extension, if that is an image's.
std::string_view imageStemOf(std::string_view name);

bool haveSameBytes(const FileSystem& files, const GameFile& a, const GameFile& b);

/// The images in the level's own folder that are named as lightmaps are, or that the engine takes for them.
std::vector<const GameFile*> lightmapFilesOf(const Game& game, std::string_view level);

}  // namespace lacquer
