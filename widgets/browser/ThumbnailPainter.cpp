#include "widgets/browser/ThumbnailPainter.h"

#include "core/assets/images/Bitmap.h"
#include "core/game/files/AssetLoading.h"
#include "core/host/DiskFile.h"
#include "core/script/ToolLines.h"
#include "renderer/Renderer.h"
#include "renderer/preview/Preview.h"
#include "widgets/model/Workspace.h"

#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QPointer>

namespace lacquer {
namespace {

struct ThumbnailSubject {
    std::optional<Preview> preview;
    /// The image to show if there is no preview, or no way to draw it.
    std::string image;
};

ThumbnailSubject loadSubject(const WorldSource& source, const std::string& name) {
    const CompiledMaterial compiled = source.game->resolve(name, Usage::Lightmapped).compiled;
    ThumbnailSubject subject{.image = toolArgumentOf(compiled.material, "qer_editorimage")};
    if (subject.image.empty())
        subject.image = compiled.imageLoads.empty() ? name : compiled.imageLoads.front().spelling;
    if (compiled.verdict == Verdict::NothingToDraw)
        return subject;
    PreviewSpec spec = previewSpecFor(compiled.material);
    spec.material = name;
    // At this size a wall is known by its face.
    if (spec.shape == PreviewShape::Cube)
        spec.shape = PreviewShape::Plane;
    if (auto preview = loadPreview(source, spec))
        subject.preview = std::move(*preview);
    return subject;
}

QImage plainImage(const Game& game, const std::string& name, int side) {
    const auto loaded = loadImage(*game.files(), name);
    if (!loaded)
        return {};
    const Bitmap& bitmap = loaded->image;
    return QImage{bitmap.rgba.data(), bitmap.width, bitmap.height, QImage::Format_RGBX8888}
        .convertToFormat(QImage::Format_RGB32)
        .scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QSurfaceFormat thumbnailFormatFor(BackendKind kind) {
    const ContextRequest request = contextFor(kind);
    QSurfaceFormat format;
    format.setRenderableType(request.es ? QSurfaceFormat::OpenGLES : QSurfaceFormat::OpenGL);
    format.setVersion(request.major, request.minor);
    format.setProfile(request.coreProfile ? QSurfaceFormat::CoreProfile : QSurfaceFormat::NoProfile);
    return format;
}

}  // namespace

/// A context and a renderer. Everything but its constructor runs on the thread that it is moved to.
class ThumbnailPainter::Canvas : public QObject {
public:
    explicit Canvas(const std::vector<std::unique_ptr<QOffscreenSurface>>& surfaces) : m_surfaces{surfaces} {
        // Under Wine, a thread that makes a context and one that shows a frame can wait for each other for ever.
        createNextContext();
    }

    ~Canvas() override {
        if (m_context)
            m_context->makeCurrent(m_surface);
    }

    QImage draw(const Preview& preview, int side) {
        createRenderer();
        if (!m_renderer || !m_context->makeCurrent(m_surface))
            return {};
        if (!m_frame || m_frame->width() != side)
            m_frame =
                std::make_unique<QOpenGLFramebufferObject>(side, side, QOpenGLFramebufferObject::CombinedDepthStencil);
        m_frame->bind();
        PreviewControls controls{.orbit = preview.orbit, .seconds = 0.4};
        if (preview.spec.shape != PreviewShape::Sky && preview.spec.shape != PreviewShape::Fog)
            controls.orbit.distance *= 0.72F;
        const glm::ivec2 size{side};
        m_renderer->draw(*preview.world, previewScene(preview, controls, size), {.size = size});
        const auto pixels = m_renderer->readPixels(size);
        m_context->doneCurrent();
        return QImage{pixels.data(), side, side, QImage::Format_RGBX8888}.convertToFormat(QImage::Format_RGB32);
    }

private:
    void createNextContext() {
        while (m_surfacesTried < m_surfaces.size()) {
            m_surface = m_surfaces[m_surfacesTried++].get();
            m_context = std::make_unique<QOpenGLContext>(this);
            m_context->setFormat(m_surface->requestedFormat());
            if (m_context->create())
                return;
        }
        m_context = nullptr;
    }

    void createRenderer() {
        for (; m_context && !m_renderer; createNextContext()) {
            if (!m_context->makeCurrent(m_surface) || !QOpenGLFramebufferObject::hasOpenGLFramebufferObjects())
                continue;
            if (auto made = Renderer::create([this](const char* name) { return m_context->getProcAddress(name); },
                                             backendsByPreference[m_surfacesTried - 1])) {
                m_renderer = std::move(*made);
                return;
            }
        }
    }

    const std::vector<std::unique_ptr<QOffscreenSurface>>& m_surfaces;
    std::size_t m_surfacesTried = 0;
    QOffscreenSurface* m_surface = nullptr;
    std::unique_ptr<QOpenGLContext> m_context;
    std::unique_ptr<QOpenGLFramebufferObject> m_frame;
    std::unique_ptr<Renderer> m_renderer;
};

ThumbnailPainter::ThumbnailPainter(Workspace& workspace)
    : m_workspace{workspace}, m_assets{makeAssetCache(std::size_t{16} << 20U)} {}

ThumbnailPainter::~ThumbnailPainter() {
    if (m_thread.isRunning()) {
        m_thread.quit();
        m_thread.wait();
    } else {
        delete m_canvas;
    }
}

void ThumbnailPainter::start() {
    // Asking for a surface where there is no OpenGL at all can end the program.
    if (QOpenGLContext{}.create()) {
        for (const BackendKind kind : backendsByPreference) {
            m_surfaces.push_back(std::make_unique<QOffscreenSurface>());
            m_surfaces.back()->setFormat(thumbnailFormatFor(kind));
            m_surfaces.back()->create();
        }
    }
    m_canvas = new Canvas{m_surfaces};
    if (m_surfaces.empty() || QOpenGLContext::supportsThreadedOpenGL()) {
        m_canvas->moveToThread(&m_thread);
        connect(&m_thread, &QThread::finished, m_canvas, &QObject::deleteLater);
        m_thread.start(QThread::LowPriority);
    }
}

void ThumbnailPainter::paint(const GamePointer& game, const std::string& name, int side, QObject* context,
                             const std::function<void(const QImage&)>& done) {
    if (m_canvas == nullptr)
        start();
    const auto deliver = [guard = QPointer{context}, done](const QImage& image) {
        if (guard)
            done(image);
    };
    const auto draw = [this, game, side, deliver](const ThumbnailSubject& subject) {
        QImage image = subject.preview ? m_canvas->draw(*subject.preview, side) : QImage{};
        if (image.isNull())
            image = plainImage(*game, subject.image, side);
        QMetaObject::invokeMethod(this, [deliver, image] { deliver(image); });
    };
    m_workspace.tasks().run(
        {}, this,
        [source = WorldSource{.game = game, .cache = m_assets}, name](const Progress&) {
            return loadSubject(source, name);
        },
        [this, draw](const ThumbnailSubject& subject) {
            QMetaObject::invokeMethod(m_canvas, [draw, subject] { draw(subject); });
        });
}

}  // namespace lacquer
