#include "renderer/PixelHistory.h"

#include <algorithm>

namespace lacquer {
namespace {

/// Whether a triangle in clip space may touch the square around a point. The driver then decides.
bool mayCover(const std::array<glm::vec4, 3>& corners, glm::vec2 point, glm::vec2 reach) {
    for (int axis = 0; axis < 2; ++axis) {
        const auto before = [&](const glm::vec4& corner) {
            return corner[axis] < (point[axis] - reach[axis]) * corner.w;
        };
        const auto after = [&](const glm::vec4& corner) {
            return corner[axis] > (point[axis] + reach[axis]) * corner.w;
        };
        if (std::ranges::all_of(corners, before) || std::ranges::all_of(corners, after))
            return false;
    }
    return true;
}

float distanceAt(const std::array<glm::vec4, 3>& corners, glm::vec2 point) {
    const auto flattened = [&corners](std::size_t index) {
        return glm::dvec3{corners[index].x, corners[index].y, corners[index].w};
    };
    const glm::dvec3 weights =
        glm::inverse(glm::dmat3{flattened(0), flattened(1), flattened(2)}) * glm::dvec3{point, 1};
    return static_cast<float>(1 / (weights.x + weights.y + weights.z));
}

class PixelTracer {
public:
    PixelTracer(Backend& backend, glm::ivec2 pixel, const glm::vec3& background)
        : m_backend{backend}, m_area{pixel, {1, 1}} {
        m_backend.clearColor(background);
        m_color = read();
    }

    Color8 color() const { return m_color; }

    /// Draws the triangle. Gives nothing if it does not cover the pixel.
    std::optional<PixelOutcome> draw(const Pass& triangle) {
        Pass covering = triangle;
        covering.raster.depth.compare = Compare::Always;
        const bool covers = leavesMark(covering, false);
        PixelOutcome outcome = PixelOutcome::Drawn;
        if (covers && !leavesMark(covering, true))
            outcome = PixelOutcome::FailedAlphaTest;
        else if (covers && !leavesMark(triangle, false))
            outcome = PixelOutcome::FailedDepthTest;
        m_backend.clearColor(glm::vec3{m_color} / 255.0F);
        if (!covers)
            return std::nullopt;
        m_backend.draw({&triangle, 1});
        m_color = read();
        return outcome;
    }

private:
    /// Whether the pass gets to turn white into black, leaving depth alone.
    bool leavesMark(Pass pass, bool testsAlpha) {
        pass.raster.depth.write = false;
        pass.layers[0].blend = {BlendFactor::Zero, BlendFactor::Zero};
        if (!testsAlpha)
            pass.layers[0].alphaTest = {};
        m_backend.clearColor(glm::vec3{1});
        m_backend.draw({&pass, 1});
        return read().r == 0;
    }

    Color8 read() {
        Color8 color{0};
        m_backend.readPixels(m_area, &color.r);
        return color;
    }

    Backend& m_backend;
    PixelRect m_area;
    Color8 m_color{0};
};

}  // namespace

const PixelEvent* topmost(const std::vector<PixelEvent>& history) {
    constexpr float samePlace = 1.001F;
    const PixelEvent* top = nullptr;
    for (const PixelEvent& event : history) {
        if (event.outcome != PixelOutcome::Drawn || event.role == PassRole::DynamicLight || event.role == PassRole::Fog)
            continue;
        if (top == nullptr || !event.blends || top->inPortalView != event.inPortalView ||
            event.distance <= top->distance * samePlace)
            top = &event;
    }
    return top;
}

std::vector<PixelEvent> tracePixel(Backend& backend, const FrameBuilder& frame, const WorldData& world,
                                   const glm::vec3& background, glm::ivec2 size, glm::ivec2 pixel) {
    const PassList& list = frame.list();
    const glm::vec2 reach = 1.0F / glm::vec2{size};
    const glm::vec2 point = (2.0F * glm::vec2{pixel} + 1.0F) * reach - 1.0F;
    const auto onScreen = [&world](Color8 color) {
        return Color8{glm::min(glm::ivec3{color} << world.settings().overbrightBits, 255), 255};
    };

    std::vector<PixelEvent> history;
    backend.begin(list, size, PixelRect{pixel, {1, 1}});
    PixelTracer tracer{backend, pixel, background};
    for (std::size_t number = 0; number < list.passes.size(); ++number) {
        const Pass& pass = list.passes[number];
        if (pass.clearsDepthFirst || pass.target != PassTarget::Screen) {
            backend.draw({&pass, 1});
            continue;
        }
        const glm::mat4 transform = list.spaces[pass.space].projection * list.spaces[pass.space].modelView;
        const PassOrigin& origin = frame.origins()[number];
        for (std::uint32_t first = pass.indices.first; first + 2 < pass.indices.first + pass.indices.count;
             first += 3) {
            const std::span<const std::uint16_t> indices = list.indices.items().subspan(first, 3);
            std::array<glm::vec4, 3> corners{};
            for (std::size_t corner = 0; corner < 3; ++corner)
                corners[corner] = transform * glm::vec4{list.read<glm::vec3>(pass.arrays[0], indices[corner]), 1};
            if (!mayCover(corners, point, reach))
                continue;

            Pass triangle = pass;
            triangle.indices = {first, 3};
            const Color8 before = tracer.color();
            const std::optional<PixelOutcome> outcome = tracer.draw(triangle);
            if (!outcome)
                continue;
            const auto surface = std::ranges::find_if(origin.surfaces, [&](const PassOrigin::Surface& candidate) {
                return indices[0] - candidate.vertices.first < candidate.vertices.count;
            });
            const BatchInfo& batch = frame.batches()[static_cast<std::size_t>(origin.batch)];
            float distance =
                pass.raster.atFarPlane ? std::numeric_limits<float>::infinity() : distanceAt(corners, point);
            if (batch.cause == OrderCause::Picture)
                distance = 0;
            history.push_back(
                {origin.batch, world.registry().materials()[static_cast<std::size_t>(surface->requested)].name,
                 surface->source, origin.role, origin.stage, *outcome, onScreen(before), onScreen(tracer.color()),
                 batch.inPortalView, distance, pass.layers[0].blend != noBlend});
        }
    }
    backend.end();
    return history;
}

}  // namespace lacquer
