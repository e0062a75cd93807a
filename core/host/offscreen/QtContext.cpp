#include "core/host/offscreen/QtContext.h"

#include <QGuiApplication>

// For systems without EGL.

namespace lacquer {

std::unique_ptr<QCoreApplication> makeOffscreenApplication(int& argc, char** argv) {
    return std::make_unique<QGuiApplication>(argc, argv);
}

Result<std::unique_ptr<OffscreenContext>> OffscreenContext::create(const ContextRequest& request, glm::ivec2 size) {
    if (std::unique_ptr<OffscreenContext> context = QtContext::open(request, size))
        return context;
    return Failure{
        {LACQUER_TR_NOOP("There is no usable OpenGL: the driver gives no %1 %2.%3 context of %4 by %5 pixels."),
         request.es ? "OpenGL ES" : "OpenGL", request.major, request.minor, size.x, size.y}};
}

}  // namespace lacquer
