#pragma once

#include "renderer/Renderer.h"
#include "renderer/World.h"
#include "renderer/viewer/Viewer.h"

#include <cstdint>
#include <optional>
#include <string>

namespace lacquer {

/// What one canvas of a page shows.
class WebView {
public:
    explicit WebView(std::shared_ptr<AssetCache> cache) : m_source{.cache = std::move(cache)} {}

    const GamePointer& game() const { return m_source.game; }
    /// It takes effect with the next of the three calls that follow.
    void setGame(GamePointer game, const PlayerSettings& settings);
    const PlayerSettings& settings() const { return m_source.settings; }

    /// Keeps the camera if the shape stays, and the last picture if broken text has nothing to draw. Each bit of
    /// `hiddenStages` stands for a stage as written.
    Result<> showMaterial(const std::string& name, std::optional<PreviewShape> shape, std::uint32_t hiddenStages);
    Result<> showLevel(const std::string& name);
    /// A level or none, in which only `drawScene` draws.
    Result<> showStage(const std::string& level);

    /// Whether the picture would differ at another time.
    bool draw(Renderer& renderer, double seconds, glm::ivec2 size);
    /// As a freshly started engine would.
    Result<> drawScene(Renderer& renderer, const Scene& scene, glm::ivec2 size);

    void turn(glm::vec2 degrees);
    void advance(float steps);
    /// Only in a level.
    void move(const glm::vec3& step);
    /// To a level's start of that number, or else to where a shape is seen best.
    void resetCamera(std::size_t start);

    std::string shape() const;
    /// A line for each thing that is not drawn as its author meant.
    std::string notices(const Renderer* renderer) const;

private:
    WorldSource m_source;
    std::optional<Viewer> m_viewer;
    std::shared_ptr<World> m_stage;
    ViewLook m_look;
};

}  // namespace lacquer
