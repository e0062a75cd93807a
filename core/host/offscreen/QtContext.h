#pragma once

#include "core/host/offscreen/OffscreenRenderer.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>

#include <optional>

namespace lacquer {

/// A context of the display's own driver. It is all in this header, so that a program with EGL need not link Qt's GUI.
class QtContext final : public OffscreenContext {
public:
    /// Null if there is no such context.
    static std::unique_ptr<OffscreenContext> open(const ContextRequest& request, glm::ivec2 size) {
        auto made = std::make_unique<QtContext>();
        QSurfaceFormat format;
        format.setRenderableType(request.es ? QSurfaceFormat::OpenGLES : QSurfaceFormat::OpenGL);
        format.setProfile(request.coreProfile ? QSurfaceFormat::CoreProfile : QSurfaceFormat::NoProfile);
        format.setVersion(request.major, request.minor);
        made->m_surface.setFormat(format);
        made->m_surface.create();
        made->m_context.setFormat(format);
        // Asked for OpenGL ES, Windows and macOS give the desktop's.
        if (!made->m_context.create() || made->m_context.isOpenGLES() != request.es || !made->enter(size))
            return nullptr;
        return made;
    }

    bool enter(glm::ivec2 size) override {
        if (!m_context.makeCurrent(&m_surface))
            return false;
        // The engine's framebuffer has no alpha. On OpenGL ES, Qt cannot make one without.
        if (const QSize wanted{size.x, size.y}; !m_framebuffer || m_framebuffer->size() != wanted)
            m_framebuffer.emplace(wanted, QOpenGLFramebufferObject::CombinedDepthStencil, GL_TEXTURE_2D,
                                  m_context.isOpenGLES() ? GL_RGBA : GL_RGB8);
        return m_framebuffer->bind();
    }
    void leave() override { m_context.doneCurrent(); }
    GlLoader loader() const override {
        return [this](const char* name) { return m_context.getProcAddress(name); };
    }
    int alphaBits() const override { return m_context.isOpenGLES() ? 8 : 0; }

private:
    QOffscreenSurface m_surface;
    QOpenGLContext m_context;
    std::optional<QOpenGLFramebufferObject> m_framebuffer;
};

}  // namespace lacquer
