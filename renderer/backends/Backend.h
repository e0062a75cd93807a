#pragma once

#include "core/material/Result.h"
#include "renderer/BackendKind.h"
#include "renderer/PassList.h"
#include "renderer/planner/Capabilities.h"

namespace lacquer {

/// Pixels, from the bottom left.
struct PixelRect {
    glm::ivec2 origin{0};
    glm::ivec2 size{0};
};

/// Draws passes. It knows nothing of materials.
class Backend {
public:
    virtual ~Backend() = default;

    virtual BackendKind kind() const = 0;
    virtual const Capabilities& capabilities() const = 0;
    virtual const std::string& driver() const = 0;

    /// Drawing uploads what it needs; these only do so earlier.
    /// False if it is there already.
    virtual bool upload(const Texture& texture) = 0;
    virtual void upload(const VertexBuffer& buffer) = 0;
    /// Whether the driver has lacked the memory for an image that is still in use.
    virtual bool isShortOfMemory() const = 0;
    /// Frees what earlier worlds have left behind, so that it is not held together with the next one.
    virtual void makeRoom() = 0;

    /// Takes over the context and uploads the list's stream. The list must not change before `end`. With a clip
    /// rectangle, nothing outside it is drawn or cleared.
    virtual void begin(const PassList& list, glm::ivec2 size, std::optional<PixelRect> clip = {}) = 0;
    /// From the first call to the second, the screen keeps alpha, if the back end can.
    virtual void startKeepingAlpha() = 0;
    virtual void stopKeepingAlpha() = 0;
    virtual void clearColor(const glm::vec3& color) = 0;
    /// Sets the framebuffer's alpha, if it has any, to 1.
    virtual void makeOpaque() = 0;
    /// The passes may be altered copies of the list's.
    virtual void draw(std::span<const Pass> passes) = 0;
    /// Adds to the screen a blurred copy of what lies above the threshold in the source, if the back end can.
    virtual void addBlurred(PassTarget source, float threshold, float strength) = 0;
    /// Lightens the screen by the side buffer, spread in five widening steps at 320×240, if the back end can.
    virtual void screenWithSide() = 0;
    /// Unbinds everything, and frees what has lost its last owner.
    virtual void end() = 0;

    virtual void finish() = 0;
    /// RGBA bytes, bottom row first.
    virtual void readPixels(const PixelRect& area, std::uint8_t* rgba) = 0;
};

/// With no kind, the best that runs on the current context.
Result<std::unique_ptr<Backend>> makeBackend(const GlLoader& loader, std::optional<BackendKind> kind);

}  // namespace lacquer
