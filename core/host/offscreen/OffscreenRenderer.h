#pragma once

#include "renderer/Renderer.h"

class QCoreApplication;

namespace lacquer {

/// The least application object with which this system can make a context.
std::unique_ptr<QCoreApplication> makeOffscreenApplication(int& argc, char** argv);

/// An OpenGL context with a framebuffer of its own, which starts out current on the thread that made it.
class OffscreenContext {
public:
    /// With EGL it needs no display; elsewhere it comes from Qt.
    static Result<std::unique_ptr<OffscreenContext>> create(const ContextRequest& request, glm::ivec2 size);

    virtual ~OffscreenContext() = default;
    /// Makes it current again, with a framebuffer of that size. The pixels stay as long as the size does.
    virtual bool enter(glm::ivec2 size) = 0;
    virtual void leave() = 0;
    virtual GlLoader loader() const = 0;
    virtual int alphaBits() const = 0;
};

/// A renderer together with its context.
struct OffscreenRenderer {
    std::unique_ptr<OffscreenContext> context;
    std::unique_ptr<Renderer> renderer;

    Renderer* operator->() const { return renderer.get(); }
};

/// With no kind, tries each back end in turn.
Result<OffscreenRenderer> makeOffscreenRenderer(glm::ivec2 size, std::optional<BackendKind> kind = {});

}  // namespace lacquer
