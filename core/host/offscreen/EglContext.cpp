#include "core/host/offscreen/OffscreenRenderer.h"

#include <QCoreApplication>

#include <span>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

namespace lacquer {
namespace {

/// Mesa's display without a window system, else a vendor's first device, else whatever is the default.
EGLDisplay openEglDisplay() {
    const auto works = [](EGLDisplay display) {
        return display != EGL_NO_DISPLAY && eglInitialize(display, nullptr, nullptr) == EGL_TRUE;
    };
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
    if (works(display))
        return display;
    const auto queryDevices = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    EGLDeviceEXT device = nullptr;
    EGLint count = 0;
    if (queryDevices != nullptr && queryDevices(1, &device, &count) == EGL_TRUE && count > 0) {
        display = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr);
        if (works(display))
            return display;
    }
    display = eglGetDisplay(EGL_DEFAULT_DISPLAY);
    return works(display) ? display : EGL_NO_DISPLAY;
}

/// The engine's framebuffer: 8 bits a channel, and if it can be had, no alpha.
std::optional<EGLConfig> chooseEglConfig(EGLDisplay display, bool es) {
    const std::array<EGLint, 13> wanted{EGL_SURFACE_TYPE,
                                        EGL_PBUFFER_BIT,
                                        EGL_RENDERABLE_TYPE,
                                        es ? EGL_OPENGL_ES2_BIT : EGL_OPENGL_BIT,
                                        EGL_RED_SIZE,
                                        8,
                                        EGL_GREEN_SIZE,
                                        8,
                                        EGL_BLUE_SIZE,
                                        8,
                                        EGL_DEPTH_SIZE,
                                        24,
                                        EGL_NONE};
    std::array<EGLConfig, 256> configs{};
    EGLint count = 0;
    eglChooseConfig(display, wanted.data(), configs.data(), configs.size(), &count);
    for (EGLConfig config : std::span{configs.data(), static_cast<std::size_t>(count)}) {
        EGLint redBits = 0;
        eglGetConfigAttrib(display, config, EGL_RED_SIZE, &redBits);
        if (redBits == 8)
            return config;
    }
    return std::nullopt;
}

std::vector<EGLint> eglContextAttributes(const ContextRequest& request) {
    std::vector<EGLint> attributes{EGL_CONTEXT_MAJOR_VERSION, request.major, EGL_CONTEXT_MINOR_VERSION, request.minor};
    if (request.coreProfile)
        attributes.insert(attributes.end(), {EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT});
    attributes.push_back(EGL_NONE);
    return attributes;
}

class EglContext final : public OffscreenContext {
public:
    EglContext(EGLDisplay display, EGLConfig config, const ContextRequest& request)
        : m_display{display}, m_config{config},
          m_context{eglCreateContext(display, config, EGL_NO_CONTEXT, eglContextAttributes(request).data())} {
        eglGetConfigAttrib(display, config, EGL_ALPHA_SIZE, &m_alphaBits);
    }
    EglContext(const EglContext&) = delete;
    EglContext& operator=(const EglContext&) = delete;
    ~EglContext() override {
        EglContext::leave();
        eglDestroyContext(m_display, m_context);
        eglDestroySurface(m_display, m_surface);
    }

    bool enter(glm::ivec2 size) override {
        if (std::exchange(m_size, size) != size) {
            const std::array<EGLint, 5> wanted{EGL_WIDTH, size.x, EGL_HEIGHT, size.y, EGL_NONE};
            eglDestroySurface(m_display, m_surface);
            m_surface = eglCreatePbufferSurface(m_display, m_config, wanted.data());
        }
        return m_surface != EGL_NO_SURFACE && m_context != EGL_NO_CONTEXT &&
               eglMakeCurrent(m_display, m_surface, m_surface, m_context) == EGL_TRUE;
    }
    void leave() override {
        if (eglGetCurrentContext() == m_context)
            eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    }
    GlLoader loader() const override { return eglGetProcAddress; }
    int alphaBits() const override { return m_alphaBits; }

private:
    EGLDisplay m_display;
    EGLConfig m_config;
    EGLContext m_context;
    EGLSurface m_surface = EGL_NO_SURFACE;
    glm::ivec2 m_size{0};
    EGLint m_alphaBits = 0;
};

}  // namespace

std::unique_ptr<QCoreApplication> makeOffscreenApplication(int& argc, char** argv) {
    return std::make_unique<QCoreApplication>(argc, argv);
}

Result<std::unique_ptr<OffscreenContext>> OffscreenContext::create(const ContextRequest& request, glm::ivec2 size) {
    EGLDisplay display = openEglDisplay();
    if (display == EGL_NO_DISPLAY) {
        return Failure{{LACQUER_TR_NOOP("There is no usable OpenGL: EGL finds no driver. On Debian, Mesa's is in the "
                                        "packages libegl-mesa0 and libgl1-mesa-dri.")}};
    }
    const std::optional<EGLConfig> config = chooseEglConfig(display, request.es);
    if (config && eglBindAPI(request.es ? EGL_OPENGL_ES_API : EGL_OPENGL_API) == EGL_TRUE) {
        auto context = std::make_unique<EglContext>(display, *config, request);
        if (context->enter(size))
            return std::unique_ptr<OffscreenContext>{std::move(context)};
    }
    return Failure{
        {LACQUER_TR_NOOP("There is no usable OpenGL: the driver gives no %1 %2.%3 context of %4 by %5 pixels."),
         request.es ? "OpenGL ES" : "OpenGL", request.major, request.minor, size.x, size.y}};
}

}  // namespace lacquer
