#pragma once

#include "core/material/Result.h"
#include "renderer/BackendKind.h"
#include "renderer/FrameReport.h"

#include <chrono>
#include <memory>

namespace lacquer {

class Backend;
class FrameBuilder;
class World;
struct Notice;

enum class ViewMode { Normal, Wireframe, LightmapOnly, Overdraw };

/// A blurred copy of the picture's bright parts, added to it.
struct Bloom {
    /// Only pixels with a channel above this, from 0 to 1 as it is on screen, spread their light.
    float threshold = 0.8F;
    float strength = 1;
    bool operator==(const Bloom&) const = default;
};

struct FrameOptions {
    /// Of the framebuffer, in device pixels.
    glm::ivec2 size{640, 480};
    ViewMode mode = ViewMode::Normal;
    /// Draws only the first so many of the frame's batches.
    std::optional<int> batchLimit;
    /// Doubles the picture for overbright, as the game's gamma ramp does, and makes it opaque.
    bool present = true;
    /// Left out where `Capabilities::bloom` is false.
    std::optional<Bloom> bloom;
};

/// Draws worlds into the framebuffer that is bound. It belongs to one OpenGL context, which must be current for every
/// call and for its destruction. It sets all the state that it needs in each call, and leaves no buffer or program
/// bound. What a world needs is uploaded on first use and freed when no world or asset cache holds it any more.
class Renderer {
public:
    /// With no kind, takes the best back end that runs on the current context. Fails with the reason if none does.
    static Result<std::unique_ptr<Renderer>> create(const GlLoader& loader, std::optional<BackendKind> kind = {});

    explicit Renderer(std::unique_ptr<Backend> backend);
    ~Renderer();

    BackendKind backend() const;
    const Capabilities& capabilities() const;
    /// What this back end leaves out of the materials that the world has drawn, and what it shows in their place.
    std::vector<Notice> fallbacks(const World& world) const;
    /// The driver's name for its device.
    const std::string& driver() const;

    /// Uploads all of the world's geometry and images now, so that flying through it never pauses for them. False if
    /// it has stopped after about `mostBytes`, and should be called again.
    bool upload(World& world, std::size_t mostBytes = SIZE_MAX);
    /// A driver compiles for each kind of pass when it first meets it. This lets it meet a frame's passes from number
    /// `first` on, in one pixel. If that takes longer than `patience`, it gives the number with which to go on.
    std::optional<std::size_t> rehearse(World& world, const Scene& scene, const FrameOptions& options,
                                        std::size_t first, std::chrono::milliseconds patience);
    /// Fails if any of the world's images are missing from the picture for lack of memory.
    Result<> checkMemory(const World& world) const;
    FrameStatistics draw(World& world, const Scene& scene, const FrameOptions& options);
    /// Waits until all drawing is done.
    void finish();
    /// The framebuffer as opaque RGBA bytes, top row first.
    std::vector<std::uint8_t> readPixels(glm::ivec2 size);

    /// Everything that covers a pixel, counted from the top left, in the engine's order. It draws over that pixel, so
    /// draw the frame again afterwards.
    std::vector<PixelEvent> pixelHistory(World& world, const Scene& scene, const FrameOptions& options,
                                         glm::ivec2 pixel);

private:
    void copyScreen(World& world, const Scene& scene, const FrameOptions& options);

    std::unique_ptr<Backend> m_backend;
    std::unique_ptr<FrameBuilder> m_builder;
};

/// The batches of a frame in the engine's order. Needs no OpenGL.
std::vector<BatchInfo> listBatches(World& world, const Scene& scene, glm::ivec2 size);

}  // namespace lacquer
