#include "widgets/viewport/picture/GlView.h"

#include "widgets/model/Translate.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>

namespace lacquer {
namespace {

/// Qt puts the window together in a context of its own, which may be weaker than the one that the widget asks for.
bool qtCanShowOpenGl() {
    const QOpenGLContext* shared = QOpenGLContext::globalShareContext();
    if (shared != nullptr && shared->isValid() && shared->format().majorVersion() >= 3)
        return true;
    QOpenGLContext context;
    QOffscreenSurface surface;
    surface.create();
    if (!context.create() || !context.makeCurrent(&surface))
        return false;
    const bool hasFramebuffers = context.isOpenGLES() || context.format().majorVersion() >= 3 ||
                                 context.hasExtension("GL_ARB_framebuffer_object") ||
                                 context.hasExtension("GL_EXT_framebuffer_object");
    const bool hasShaders = context.functions()->hasOpenGLFeature(QOpenGLFunctions::Shaders);
    context.doneCurrent();
    return hasFramebuffers && hasShaders;
}

}  // namespace

QSurfaceFormat surfaceFormatFor(BackendKind kind) {
    const ContextRequest request = contextFor(kind);
    QSurfaceFormat format;
    format.setRenderableType(request.es ? QSurfaceFormat::OpenGLES : QSurfaceFormat::OpenGL);
    format.setVersion(request.major, request.minor);
    if (request.coreProfile)
        format.setProfile(QSurfaceFormat::CoreProfile);
    else if (!request.es)
        format.setOption(QSurfaceFormat::DeprecatedFunctions);
    format.setDepthBufferSize(24);
    return format;
}

QString whyNoContextFor(BackendKind kind) {
    // A widget that gets no context blanks its whole window, so this is found out before there is one.
    const QSurfaceFormat wanted = surfaceFormatFor(kind);
    QOpenGLContext context;
    context.setFormat(wanted);
#ifdef Q_OS_MACOS
    // The older profile cannot share with the window's.
    if (!contextFor(kind).coreProfile)
        return GlView::tr("The graphics driver gives no OpenGL context.");
#endif
    if (!context.create())
        return GlView::tr("The graphics driver gives no OpenGL context.");
    if (context.format().version() < wanted.version() || context.isOpenGLES() != contextFor(kind).es)
        return GlView::tr("The graphics driver offers only OpenGL %1.%2.")
            .arg(context.format().majorVersion())
            .arg(context.format().minorVersion());
    if (!qtCanShowOpenGl())
        return GlView::tr(
            "The graphics driver has no framebuffer objects or no shaders, which Qt needs to show OpenGL.");
    return {};
}

bool displayDrawsInSoftware() {
    QOpenGLContext* shared = QOpenGLContext::globalShareContext();
    QOffscreenSurface surface;
    surface.create();
    if (shared == nullptr || !shared->isValid() || !shared->makeCurrent(&surface))
        return false;
    const QByteArray driver{reinterpret_cast<const char*>(shared->functions()->glGetString(GL_RENDERER))};
    shared->doneCurrent();
    return driver.contains("llvmpipe") || driver.contains("softpipe");
}

GlView::GlView(PictureSource& source, BackendKind kind, QWidget* parent)
    : QOpenGLWidget{parent}, PictureView{source, kind} {
    setFormat(surfaceFormatFor(kind));
    // With no alpha to store, making a frame opaque costs nothing. OpenGL ES 2 may lack the format.
    constexpr GLenum rgb8 = 0x8051;
    if (!contextFor(kind).es)
        setTextureFormat(rgb8);
    setUpdateBehavior(PartialUpdate);
}

GlView::~GlView() {
    releaseRenderer();
}

void GlView::initializeGL() {
    // Moving to another window can replace the context. The world holds no OpenGL object, so it is simply sent again.
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &GlView::releaseRenderer);
    auto renderer =
        Renderer::create([gl = context()](const char* name) { return gl->getProcAddress(name); }, backend());
    if (renderer)
        setRenderer(std::move(*renderer));
    else
        emit failed(translated(renderer.failure().message));
}

void GlView::releaseRenderer() {
    if (context() == nullptr)
        return;
    context()->disconnect(this);
    makeCurrent();
    setRenderer(nullptr);
    doneCurrent();
}

void GlView::paintEvent(QPaintEvent* event) {
    QOpenGLWidget::paintEvent(event);
    if (!isValid())
        emit failed(tr("The graphics driver's OpenGL context cannot be used."));
}

void GlView::requestFrame() {
    m_frame = Frame::Wanted;
    update();
}

void GlView::drawAhead() {
    if (!isValid() || m_frame != Frame::Wanted)
        return;
    makeCurrent();
    if (drawFrame()) {
        m_frame = Frame::DrawnAhead;
        context()->functions()->glFlush();
        emit frameDrawn();
    }
    doneCurrent();
    update();
}

void GlView::resizeGL(int /*width*/, int /*height*/) {
    m_frame = Frame::Wanted;
}

void GlView::paintGL() {
    if (m_frame != Frame::DrawnAhead && awaitsChange())
        return;
    if (std::exchange(m_frame, Frame::Painted) == Frame::DrawnAhead)
        return;
    if (drawFrame()) {
        emit frameDrawn();
        return;
    }
    if (isPreparing())
        return;
    const QColor color = palette().color(QPalette::Base);
    context()->functions()->glClearColor(color.redF(), color.greenF(), color.blueF(), 1);
    context()->functions()->glClear(GL_COLOR_BUFFER_BIT);
}

void GlView::withFramebuffer(glm::ivec2 size, const std::function<void()>& work) {
    makeCurrent();
    if (QOpenGLFramebufferObject target{size.x, size.y, QOpenGLFramebufferObject::CombinedDepthStencil}; target.bind())
        work();
    doneCurrent();
}

}  // namespace lacquer
