#pragma once

#include "core/assets/levels/LevelEntities.h"
#include "renderer/viewer/Subject.h"
#include "renderer/viewer/ViewCamera.h"

namespace lacquer {

class SceneWorld;

/// A subject, loaded and with its camera. The window and `render` both draw what it gives.
class Viewer {
public:
    /// A worker may call it. `source` gives the game, settings and cache.
    static Result<Viewer> load(WorldSource source, const Subject& subject, const Progress& progress = {});
    /// The same, but a plain cube stands in for a shape or model that cannot be loaded, and `problem()` says why.
    static Result<Viewer> loadOrStandIn(const WorldSource& source, const Subject& subject, const Progress& progress);

    World& world() const { return *m_world; }
    /// Null unless the subject is a shape or a model.
    const Preview* preview() const { return std::get_if<Preview>(&m_loaded); }
    /// Null unless it is a scene.
    SceneWorld* scene() const;
    /// Empty unless it is a level.
    std::string level() const;
    const Message& problem() const { return m_problem; }

    /// It starts where the subject is seen best: in a level, at the first spawn point.
    ViewCamera& camera() { return m_camera; }
    const ViewCamera& camera() const { return m_camera; }

    /// One frame of `size` pixels. A scene has its own lights and colours.
    Scene sceneAt(double seconds, glm::ivec2 size, const ViewLook& look) const;
    /// Whether the frame last drawn would differ at another time.
    bool isAnimated(const ViewLook& look) const;

private:
    using Loaded = std::variant<Preview, LevelSubject, std::shared_ptr<SceneWorld>>;
    Viewer(std::shared_ptr<World> world, Loaded loaded, const ViewCamera& camera)
        : m_world{std::move(world)}, m_loaded{std::move(loaded)}, m_camera{camera} {}

    std::shared_ptr<World> m_world;
    Loaded m_loaded;
    ViewCamera m_camera;
    Message m_problem;
};

}  // namespace lacquer
