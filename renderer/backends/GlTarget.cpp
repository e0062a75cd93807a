#include "renderer/backends/GlTarget.h"

namespace lacquer {

void GlTarget::bind(glm::ivec2 size) {
    if (m_framebuffer.id() == 0)
        m_framebuffer = GlName{m_framebuffers.genFramebuffers, m_framebuffers.deleteFramebuffers};
    m_framebuffers.bindFramebuffer(gl::framebuffer, m_framebuffer.id());
    m_gl.viewport(0, 0, size.x, size.y);
    if (std::exchange(m_size, size) == size)
        return;
    m_color = makeScreenTexture(m_gl, gl::linear);
    m_gl.texImage2D(gl::texture2d, 0, static_cast<int>(m_es ? gl::rgba : gl::rgba8), size.x, size.y, 0, gl::rgba,
                    gl::unsignedByte, nullptr);
    m_framebuffers.framebufferTexture2D(gl::framebuffer, gl::colorAttachment0, gl::texture2d, m_color.id(), 0);
    if (m_buffers == Buffers::Color)
        return;
    m_depth = makeScreenTexture(m_gl, gl::nearest);
    m_gl.texImage2D(gl::texture2d, 0, static_cast<int>(m_es ? gl::depthComponent : gl::depthComponent24), size.x,
                    size.y, 0, gl::depthComponent, gl::unsignedInt, nullptr);
    m_framebuffers.framebufferTexture2D(gl::framebuffer, gl::depthAttachment, gl::texture2d, m_depth.id(), 0);
}

GlName makeScreenTexture(const GlCommon& gl, gl::Enum filter) {
    GlName name{gl.genTextures, gl.deleteTextures};
    gl.bindTexture(gl::texture2d, name.id());
    gl.texParameteri(gl::texture2d, gl::textureWrapS, gl::clampToEdge);
    gl.texParameteri(gl::texture2d, gl::textureWrapT, gl::clampToEdge);
    gl.texParameteri(gl::texture2d, gl::textureMagFilter, static_cast<int>(filter));
    gl.texParameteri(gl::texture2d, gl::textureMinFilter, static_cast<int>(filter));
    return name;
}

}  // namespace lacquer
