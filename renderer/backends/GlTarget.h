#pragma once

#include "renderer/backends/GlName.h"

#include <glm/vec2.hpp>

namespace lacquer {

/// A framebuffer whose colour, and depth if it has any, can be read as textures.
class GlTarget {
public:
    enum class Buffers { Color, ColorAndDepth };

    GlTarget(const GlCommon& gl, const GlFramebuffers& framebuffers, bool es, Buffers buffers = Buffers::Color)
        : m_gl{gl}, m_framebuffers{framebuffers}, m_es{es}, m_buffers{buffers} {}

    /// Makes it the target, with the viewport over all of it. A new size loses its contents, and changes which texture
    /// the active unit has.
    void bind(glm::ivec2 size);

    unsigned color() const { return m_color.id(); }
    unsigned depth() const { return m_depth.id(); }

private:
    const GlCommon& m_gl;
    const GlFramebuffers& m_framebuffers;
    bool m_es;
    Buffers m_buffers;
    glm::ivec2 m_size{0};
    GlName m_color;
    GlName m_depth;
    GlName m_framebuffer;
};

/// A new, bound texture without mipmaps that may have any size.
GlName makeScreenTexture(const GlCommon& gl, gl::Enum filter);

}  // namespace lacquer
