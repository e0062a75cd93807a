#pragma once

#include "app/cli/Command.h"
#include "renderer/scenes/SceneDocument.h"

namespace lacquer {

/// The options of `render` that say what surrounds a material: a scene file, a sky, lights and bloom.
class SceneArguments {
public:
    std::vector<Option> options();

    /// Fails if a value is out of its range, or options contradict each other.
    Result<> check() const;
    bool hasScene() const { return !m_scene.isEmpty(); }
    std::string sky() const { return m_sky.toStdString(); }
    /// `usually` says whether the material gets lights without being asked.
    std::optional<CirclingLights> lights(bool usually) const;
    /// The setting with the options laid over it.
    BloomSetting bloom(BloomSetting setting = {}) const;

    /// The scene file, on the disk or else in the game, with the options laid over it. Prints what is wrong with it.
    std::variant<SceneDocument, ExitStatus> readAndReport(const FileSystem& files) const;

private:
    QString m_scene;
    QString m_sky;
    QString m_lightStyle;
    QString m_bloomThreshold;
    QString m_bloomStrength;
    bool m_lights = false;
    bool m_noLights = false;
    bool m_bloom = false;
    bool m_noBloom = false;
};

}  // namespace lacquer
