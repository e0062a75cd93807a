#pragma once

#include "core/light/Relighter.h"

#include <atomic>

namespace lacquer {

struct RelitLevel {
    /// Unshifted. A page that has not changed is the same object every time.
    std::vector<std::shared_ptr<const Bitmap>> pages;
    /// The level's file, whose surfaces name those pages. After a glance it still has its old light.
    std::shared_ptr<const std::string> file;
    /// The pages from this one on are files beside the level. After a glance it is not known.
    std::size_t firstBeside = 0;
    /// False while more effort would change it.
    bool isFinal = false;

    /// The level and the pages beside it, for a level at that path.
    std::map<std::string, std::string> filesAt(const std::string& path) const;
};

/// Relights one of a game's levels for edits of its materials. Workers may share it, and take turns.
class LevelRelighter {
public:
    /// `game` has the materials that the level was compiled with. This reads little; rays wait until they are needed.
    static Result<std::shared_ptr<LevelRelighter>> open(GamePointer game, std::string_view level,
                                                        const Progress& progress = {});

    const std::string& path() const { return m_path; }
    const LightFlags& flags() const { return m_flags; }
    /// If that material gives light in the level, traces it, so that its first edit shows at once. It then gives the
    /// file that a glance would.
    std::shared_ptr<const std::string> prepare(std::string_view material, const Progress& progress);
    /// Nothing if the edited game lights the level as it is.
    Result<std::optional<RelitLevel>> relight(const GamePointer& edited, LightEffort effort, const LightView& view = {},
                                              const Progress& progress = {});

private:
    Result<> start(const Progress& progress);

    std::mutex m_mutex;
    GamePointer m_game;
    std::string m_path;
    std::shared_ptr<const std::string> m_file;
    LightFlags m_flags;
    std::vector<LevelMaterial> m_materials;
    LightReader m_reader;
    MaterialLights m_before;
    std::unique_ptr<Relighter> m_relighter;
    std::atomic<bool> m_wasAsCompiled = false;
};

}  // namespace lacquer
