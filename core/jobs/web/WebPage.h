#pragma once

#include "core/jobs/ChangeSet.h"
#include "core/jobs/web/Excerpt.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// A folder that shows materials or a level in a browser.

namespace lacquer {

struct WebShot {
    /// Empty for none.
    std::string level;
    StageProps props;
    /// In the form that the viewer reads.
    std::string scene;
};

struct WebRequest {
    /// If empty, the level's name or the input's.
    std::string title;
    /// Materials, images without a script, and folders of them. With nothing else to show, the page has all of the
    /// inputs' own.
    std::vector<std::string> names;
    /// If set, the materials that it defines are shown too.
    SourcePointer file;
    std::string level;
    std::vector<WebShot> shots;
    std::array<int, 2> shotSize{};
    PlayerSettings settings;
};

/// One thing to look at.
struct Exhibit {
    /// Of the material, or the level's path.
    std::string name;
    Excerpt excerpt;
    /// Whether the excerpt starts with the material's definition.
    bool isDefined = false;
    /// The scenes of the shots, which follow one another in this level.
    std::vector<std::string> scenes;
};

struct WebPlan {
    GamePointer game;
    WebRequest request;
    std::vector<Exhibit> materials;
    std::optional<Exhibit> level;
    std::vector<Exhibit> stages;
    /// All that the exhibits need, by path; and those of them that are the base game's, which the user may have no
    /// right to publish.
    std::vector<const GameFile*> files;
    std::vector<const GameFile*> fromBaseGame;
    /// Of the files, before they are compressed.
    std::uint64_t bytes = 0;
    /// Materials that are left out or drawn as the grid.
    std::vector<Message> warnings;
};

inline constexpr std::uint64_t mostWebPageBytes = 1000 * limits::mebibyte;

/// Reads no more than the level and its models. Fails for a name or level that cannot be shown, for a page with nothing
/// on it, and past the limit.
Result<WebPlan> planWebPage(const GamePointer& game, WebRequest request, const Progress& progress = {});

/// The files that packaging/web/build makes.
struct WebViewer {
    std::string html;
    std::string pageScript;
    std::string viewerScript;
    std::string wasm;
    std::string licenses;
};

inline constexpr std::string_view webDataFolder = "data";
/// What each of our files in it starts with.
inline constexpr std::string_view webDataCall = "lacquerData(";

/// `earlierData` has the names of our files that lie in the page's `webDataFolder` now. Those that an earlier page
/// needed and this one does not are removed.
Result<ChangeSet> webPageChanges(const WebPlan& plan, const WebViewer& viewer, const std::string& folder,
                                 const std::vector<std::string>& earlierData, const Progress& progress = {});

}  // namespace lacquer
