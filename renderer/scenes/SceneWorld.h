#pragma once

#include "renderer/scenes/SceneDocument.h"

namespace lacquer {

/// A scene document made ready to draw. Its shapes become a level, and everything else entities, lights and pictures.
class SceneWorld {
public:
    /// Loads all that the document needs; a worker may call it. `source` gives the game, settings and cache.
    SceneWorld(WorldSource source, const SceneDocument& document);
    ~SceneWorld();

    /// Takes edits and overrides like any other world. Call `follow` after giving it another game.
    const std::shared_ptr<World>& world() const;
    const SceneDocument& document() const;
    /// Makes only those parts anew that have changed, so it is quick enough for each step of a drag.
    void follow(const SceneDocument& document);

    /// One frame of `size` pixels.
    Scene sceneAt(const Orbit& camera, double seconds, glm::ivec2 size) const;
    /// Whether a plume or a model moves, which the world cannot tell.
    bool moves() const;
    /// The box around an object, in the space of its placement. A light's is a point.
    Box boundsOf(const SceneObject& object) const;
    /// Why the document's sky is not shown; empty if it is.
    const Message& skyProblem() const;

private:
    struct Data;
    std::unique_ptr<Data> m_data;
};

/// Where the virtual screen lies in a picture: its top left, and the pixels for each of its units.
struct ScreenFit {
    glm::vec2 corner{0};
    float scale = 1;
};

ScreenFit fitScreen(glm::vec2 pictureSize);

}  // namespace lacquer
