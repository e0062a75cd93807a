#pragma once

#include "core/assets/Geometry.h"
#include "core/game/Progress.h"
#include "core/material/Result.h"

#include <functional>
#include <map>
#include <optional>

namespace lacquer {

class FileSystem;
struct GameFile;
struct Level;

struct MaterialUse {
    enum class Kind { Level, Model, Skin };

    Kind kind = Kind::Level;
    /// The level, model or skin that names the material.
    std::string path;
    /// How many of its surfaces or fogs do.
    int count = 0;
    /// For a skin: the model that it dresses, if one lies beside it.
    std::string model;
    /// For a level: whether one of those surfaces lies at a portal that shows a camera's view.
    bool atCamera = false;

    bool operator==(const MaterialUse&) const = default;
};

/// A material's name in lower case, with forward slashes and without an extension.
std::string usageKey(std::string_view material);

/// `upper_light_blue.skin` dresses `upper_light_blue`, `upper_light` or `upper`, whichever is there. Empty if none is.
std::string modelDressedBy(const FileSystem& files, std::string_view skin);

/// What levels, models and skins were found to name, in a packed form, each under a key that changes with its bytes.
using UsageMemory = std::map<std::string, std::string>;

/// Which levels, models and skins of a game name each material.
class UsageIndex {
public:
    /// Reads every level, model and skin; damaged ones are left out, and those that `isWanted` refuses. What
    /// `memory` knows is not read, and afterwards it knows just this game's files. It also keeps what a
    /// cancelled build has read.
    static UsageIndex build(const FileSystem& files, const Progress& progress = {},
                            const std::function<bool(const GameFile&)>& isWanted = {}, UsageMemory* memory = nullptr);
    /// Differs whenever the index may.
    static std::string stampOf(const FileSystem& files);

    /// Levels first, then models, then skins, each by path. The name's case and extension are ignored.
    const std::vector<MaterialUse>& usesOf(std::string_view material) const;
    bool operator==(const UsageIndex&) const = default;
    /// False if some file could not be read.
    bool isWhole() const { return m_isWhole; }
    bool isUsedByLevel(std::string_view material) const;
    bool areInOneLevel(std::string_view material, std::string_view other) const;
    /// By `usageKey`.
    const std::map<std::string, std::vector<MaterialUse>, std::less<>>& all() const { return m_uses; }

private:
    std::map<std::string, std::vector<MaterialUse>, std::less<>> m_uses;
    bool m_isWhole = true;
};

/// A place in a level where a material can be seen.
struct MaterialSight {
    /// Into `Level::surfaces`; -1 for a fog.
    int surface = -1;
    /// In open space, looking at the surface, where such a place was found.
    Viewpoint view;
};

/// A view of each separate place that uses the material, largest first, and at most `most` of them.
std::vector<MaterialSight> sightsOf(const Level& level, std::string_view material, std::size_t most = 24);

}  // namespace lacquer
