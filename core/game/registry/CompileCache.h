#pragma once

#include "core/game/Game.h"

#include <map>

namespace lacquer {

/// Remembers what a game compiles requests to, so that an edit compiles only what the edited file defines.
class CompileCache {
public:
    CompileCache(GamePointer game, const PlayerSettings& settings);

    const GamePointer& game() const { return m_game; }
    /// Those that the game's engine goes by.
    const PlayerSettings& settings() const { return m_inEffect; }

    std::shared_ptr<const ResolvedMaterial> resolve(std::string_view request, Usage usage);

    /// Forgets whatever the change may have touched.
    void setGame(GamePointer game);
    void setSettings(const PlayerSettings& settings);

private:
    GamePointer m_game;
    PlayerSettings m_settings;
    PlayerSettings m_inEffect;
    std::map<std::pair<std::string, Usage>, std::shared_ptr<const ResolvedMaterial>> m_resolved;
};

}  // namespace lacquer
