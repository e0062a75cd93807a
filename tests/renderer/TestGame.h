#pragma once

#include "core/host/OpenGame.h"
#include "renderer/Renderer.h"
#include "renderer/World.h"
#include "tests/support/assets/AssetChecks.h"
#include "tests/support/assets/BspBuilder.h"
#include "tests/support/assets/GameFolder.h"
#include "tests/support/assets/ImageBuilders.h"
#include "tests/support/assets/ModelBuilders.h"

#include <algorithm>

namespace lacquer {

inline constexpr PlayerSettings inWindow{.overbrightBits = 0};

/// A wall that faces a camera at the origin looking along +X.
inline BspSurface wallAt(std::string material, float x, float halfSize = 200, glm::vec2 center = {0, 0}) {
    return bspQuad(std::move(material), {x, center}, {0, -halfSize, 0}, {0, 0, halfSize});
}

/// A game of one script, one level, and the images red, green, blue, grey and clear. A `;` in the script ends a line.
class TestGame {
public:
    explicit TestGame(std::string script, const BspDescription& level = {}, const std::vector<NamedBytes>& more = {})
        : m_folder{more} {
        m_folder.write("scripts/test.shader", withLineEnds(std::move(script)));
        m_folder.write("maps/test.bsp", buildBsp(level));
        m_folder.write("red.tga", solidTga({200, 0, 0, 255}));
        m_folder.write("green.tga", solidTga({0, 200, 0, 255}));
        m_folder.write("blue.tga", solidTga({0, 0, 200, 255}));
        m_folder.write("grey.tga", solidTga({100, 100, 100, 128}));
        m_folder.write("clear.tga", solidTga({255, 255, 255, 0}));
    }

    const GameFolder& folder() const { return m_folder; }
    GamePointer open() const { return *openGame({.inputs = {m_folder.path()}}); }
    std::shared_ptr<World> level(const PlayerSettings& settings = inWindow) const {
        return *World::load({.game = open(), .settings = settings, .map = "maps/test.bsp"});
    }

    static GamePointer edited(const GamePointer& game, std::string script) {
        return game->withText(*game->files()->find("scripts/test.shader"), withLineEnds(std::move(script)));
    }

private:
    static std::string withLineEnds(std::string script) {
        std::ranges::replace(script, ';', '\n');
        return script;
    }

    GameFolder m_folder;
};

}  // namespace lacquer
