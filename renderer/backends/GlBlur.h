#pragma once

#include "renderer/backends/GlProgram.h"
#include "renderer/backends/GlTarget.h"

#include <deque>

namespace lacquer {

/// Adds a blurred copy of a picture's bright parts to a framebuffer. Array 0 must hold a triangle that covers the view,
/// unit 0 must be active, and blending and the depth test must be off. It changes the program and that unit's texture.
class GlBlur {
public:
    GlBlur(const GlCommon& gl, const GlShaders& shaders, const GlFramebuffers& framebuffers, BackendKind kind);

    /// A texture with what the bound framebuffer holds, valid until the next call.
    unsigned copyOfScreen(glm::ivec2 size);
    /// Leaves `screen` bound.
    void add(unsigned texture, glm::ivec2 size, float threshold, float strength, unsigned screen);

    /// The same for `Backend::screenWithSide`.
    void screen(unsigned texture, glm::ivec2 size, unsigned screen);
    /// Adds the texture to what the screen holds times the factor `behind`.
    void blendOnto(unsigned screen, glm::ivec2 size, unsigned texture, gl::Enum behind);

private:
    GlTarget& target(std::size_t index);
    void draw(GlProgram& program, unsigned texture, const glm::vec4& settings);

    const GlCommon& m_gl;
    const GlShaders& m_shaders;
    const GlFramebuffers& m_framebuffers;
    bool m_es;
    GlProgram m_copy;
    GlProgram m_blur;
    GlProgram m_spread;
    GlName m_screenCopy;
    std::deque<GlTarget> m_targets;
    std::deque<GlTarget> m_spreadTargets;
};

}  // namespace lacquer
