#include "core/host/offscreen/OffscreenRenderer.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>

namespace lacquer {
namespace {

/// For systems without EGL.
class QtContext final : public OffscreenContext {
public:
    bool open(const ContextRequest& request, glm::ivec2 size) {
        QSurfaceFormat format;
        format.setRenderableType(request.es ? QSurfaceFormat::OpenGLES : QSurfaceFormat::OpenGL);
        format.setProfile(request.coreProfile ? QSurfaceFormat::CoreProfile : QSurfaceFormat::NoProfile);
        format.setVersion(request.major, request.minor);
        m_surface.setFormat(format);
        m_surface.create();
        m_context.setFormat(format);
        // Asked for OpenGL ES, Windows and macOS give the desktop's.
        if (!m_context.create() || m_context.isOpenGLES() != request.es || !m_context.makeCurrent(&m_surface))
            return false;
        // The engine's framebuffer has no alpha.
        m_framebuffer.emplace(QSize{size.x, size.y}, QOpenGLFramebufferObject::CombinedDepthStencil, GL_TEXTURE_2D,
                              request.es ? GL_RGB : GL_RGB8);
        return m_framebuffer->bind();
    }

    GlLoader loader() const override {
        return [this](const char* name) { return m_context.getProcAddress(name); };
    }

    int alphaBits() const override { return 0; }

private:
    QOffscreenSurface m_surface;
    QOpenGLContext m_context;
    std::optional<QOpenGLFramebufferObject> m_framebuffer;
};

}  // namespace

std::unique_ptr<QCoreApplication> makeOffscreenApplication(int& argc, char** argv) {
    return std::make_unique<QGuiApplication>(argc, argv);
}

Result<std::unique_ptr<OffscreenContext>> OffscreenContext::create(const ContextRequest& request, glm::ivec2 size) {
    auto context = std::make_unique<QtContext>();
    if (context->open(request, size))
        return std::unique_ptr<OffscreenContext>{std::move(context)};
    return Failure{
        {LACQUER_TR_NOOP("There is no usable OpenGL: the driver gives no %1 %2.%3 context of %4 by %5 pixels."),
         request.es ? "OpenGL ES" : "OpenGL", request.major, request.minor, size.x, size.y}};
}

}  // namespace lacquer
