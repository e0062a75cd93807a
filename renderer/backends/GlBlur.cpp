#include "renderer/backends/GlBlur.h"

#include "renderer/backends/ShaderSource.h"

#include <cmath>

namespace lacquer {
namespace {

/// The blur's radius over the picture's height.
constexpr float blurReach = 0.05F;
/// As blur.frag has it.
constexpr float tapsToEachSide = 8;

}  // namespace

GlBlur::GlBlur(const GlCommon& gl, const GlShaders& shaders, const GlFramebuffers& framebuffers, BackendKind kind)
    : m_gl{gl}, m_shaders{shaders}, m_framebuffers{framebuffers}, m_es{kind == BackendKind::Gles2},
      m_copy{shaders, blurVertexSource(kind), blurFragmentSource(kind, BlurStep::Copy)},
      m_blur{shaders, blurVertexSource(kind), blurFragmentSource(kind, BlurStep::Gaussian)},
      m_spread{shaders, blurVertexSource(kind), blurFragmentSource(kind, BlurStep::Spread)} {}

unsigned GlBlur::copyOfScreen(glm::ivec2 size) {
    if (m_screenCopy.id() == 0)
        m_screenCopy = makeScreenTexture(m_gl, gl::linear);
    m_gl.bindTexture(gl::texture2d, m_screenCopy.id());
    m_gl.copyTexImage2D(gl::texture2d, 0, gl::rgb, 0, 0, size.x, size.y, 0);
    return m_screenCopy.id();
}

void GlBlur::add(unsigned texture, glm::ivec2 size, float threshold, float strength, unsigned screen) {
    if (!m_copy.linked() || !m_blur.linked())
        return;
    std::size_t used = 0;
    const auto step = [&](GlProgram& program, glm::ivec2 to, const glm::vec4& settings) {
        GlTarget& next = target(used++);
        next.bind(to);
        draw(program, std::exchange(texture, next.color()), settings);
    };
    // The threshold is for single pixels, so it comes before any averaging.
    if (threshold > 0)
        step(m_copy, size, {0, 0, threshold, 1});
    // Each target keeps its size from call to call.
    used = 1;
    glm::ivec2 reduced = size;
    while (blurReach * static_cast<float>(reduced.y) > 1.25F * tapsToEachSide) {
        reduced = (reduced + 1) / 2;
        step(m_copy, reduced, {0, 0, 0, 1});
    }
    const glm::vec2 stride =
        blurReach / tapsToEachSide * glm::vec2{static_cast<float>(size.y) / static_cast<float>(size.x), 1};
    step(m_blur, reduced, {stride.x, 0, 0, 1});
    step(m_blur, reduced, {0, stride.y, 0, strength});

    blendOnto(screen, size, texture, gl::one);
}

void GlBlur::screen(unsigned texture, glm::ivec2 size, unsigned screen) {
    constexpr glm::ivec2 spreadSize{320, 240};
    constexpr std::size_t steps = 5;
    constexpr float gain = 1.13F;
    if (!m_copy.linked() || !m_spread.linked())
        return;
    while (m_spreadTargets.size() < 2)
        m_spreadTargets.emplace_back(m_gl, m_framebuffers, m_es);
    for (std::size_t step = 0; step < steps; ++step) {
        GlTarget& next = m_spreadTargets[step % 2];
        next.bind(spreadSize);
        const glm::vec2 stride = (0.1F + 0.8F * static_cast<float>(step)) / glm::vec2{step == 0 ? size : spreadSize};
        draw(m_spread, std::exchange(texture, next.color()), {stride, 0, gain});
    }
    blendOnto(screen, size, texture, gl::oneMinusSrcColor);
}

void GlBlur::blendOnto(unsigned screen, glm::ivec2 size, unsigned texture, gl::Enum behind) {
    m_framebuffers.bindFramebuffer(gl::framebuffer, screen);
    m_gl.viewport(0, 0, size.x, size.y);
    m_gl.enable(gl::blend);
    m_gl.blendFunc(gl::one, behind);
    draw(m_copy, texture, {0, 0, 0, 1});
    m_gl.disable(gl::blend);
}

GlTarget& GlBlur::target(std::size_t index) {
    while (m_targets.size() <= index)
        m_targets.emplace_back(m_gl, m_framebuffers, m_es);
    return m_targets[index];
}

void GlBlur::draw(GlProgram& program, unsigned texture, const glm::vec4& settings) {
    m_shaders.useProgram(program.id());
    program.fragmentRows.set(m_shaders, {&settings, 1});
    m_gl.bindTexture(gl::texture2d, texture);
    m_gl.drawArrays(gl::triangles, 0, 3);
}

}  // namespace lacquer
