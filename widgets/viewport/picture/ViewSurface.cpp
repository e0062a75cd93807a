#include "widgets/viewport/picture/ViewSurface.h"

#include "core/host/DiskFile.h"
#include "core/host/offscreen/QtContext.h"
#include "widgets/model/Workspace.h"
#include "widgets/viewport/picture/CopyingView.h"
#include "widgets/viewport/picture/GlView.h"
#include "widgets/viewport/picture/PictureSource.h"

#include <QLoggingCategory>

namespace lacquer {
namespace {

Q_LOGGING_CATEGORY(viewportLog, "lacquer.viewport", QtWarningMsg)

constexpr int frameMilliseconds = 16;
/// A picture that does not move needs no frames, but the clock under it still runs.
constexpr int stillMilliseconds = 250;
/// Between slow frames, so that typing gets its turn.
constexpr int leastRestMilliseconds = 4;

}  // namespace

ViewSurface::ViewSurface(PictureSource& source, std::optional<BackendKind> wanted, QWidget* parent)
    : QWidget{parent}, m_source{source} {
    setObjectName(QStringLiteral("viewSurface"));
    setAccessibleName(tr("Viewport"));
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(160, 100);
    m_ticker.setSingleShot(true);
    m_ticker.setTimerType(Qt::PreciseTimer);
    m_sinceTick.start();
    connect(&m_ticker, &QTimer::timeout, this, &ViewSurface::tick);
    connect(this, &ViewSurface::frameDrawn, this, &ViewSurface::scheduleTick);
    connect(this, &ViewSurface::frameShown, this, &ViewSurface::scheduleTick);
    connect(this, &ViewSurface::frameDrawn, this, &ViewSurface::logFirstPicture, Qt::SingleShotConnection);
    connect(&source, &PictureSource::stateChanged, this, [this] {
        if (!std::exchange(m_willDrawAhead, true))
            QMetaObject::invokeMethod(this, &ViewSurface::drawAhead, Qt::QueuedConnection);
    });
    connect(&source.workspace().playhead(), &Playhead::changed, this, [this] {
        if (m_view != nullptr)
            m_view->requestFrame();
        scheduleTick();
    });
    setWantedBackend(wanted);
}

void ViewSurface::setWantedBackend(std::optional<BackendKind> kind) {
    m_wanted = kind;
    m_untried.clear();
    std::array routes{Route::Composited, Route::Copied, Route::CopiedHeadless};
    if (const QString asked = qEnvironmentVariable("LACQUER_PICTURE");
        asked.isEmpty() ? displayDrawsInSoftware() : asked == u"copied")
        std::swap(routes[0], routes[1]);
    auto backends = backendsByPreference;
    std::ranges::stable_partition(backends, [&](BackendKind candidate) { return candidate == kind; });
    for (const Route route : routes) {
        for (const BackendKind candidate : backends)
            m_untried.push_back({candidate, route});
    }
    tryNextWay();
}

void ViewSurface::tryNextWay() {
    // An OpenGL widget goes only after the next has come, or its window would be made anew.
    std::unique_ptr<PictureView> old{std::exchange(m_view, nullptr)};
    while (!m_untried.empty() && m_view == nullptr) {
        const Way way = m_untried.front();
        m_untried.erase(m_untried.begin());
        m_view = way.route == Route::Composited ? makeGlView(way.kind) : makeCopyingView(way);
    }
    if (m_view != nullptr) {
        QWidget& widget = m_view->widget();
        widget.setGeometry(rect());
        widget.lower();
        widget.show();
        old = nullptr;
        widget.setObjectName(QStringLiteral("viewport"));
        connect(&m_source, &PictureSource::changed, &widget, [view = m_view] { view->requestFrame(); });
        connect(&m_source, &PictureSource::worldChanged, &widget, [view = m_view] { view->expectNewWorld(); });
    }
    if (m_wanted && m_view != nullptr && m_view->backend() != m_wanted)
        reportFallBack();
    emit viewChanged();
}

PictureView* ViewSurface::makeGlView(BackendKind kind) {
    if (const QString reason = whyNoContextFor(kind); !reason.isEmpty()) {
        m_problem = reason;
        return nullptr;
    }
    auto* view = new GlView{m_source, kind, this};
    connect(view, &GlView::frameDrawn, this, &ViewSurface::frameDrawn);
    connect(view, &GlView::frameSwapped, this, &ViewSurface::frameShown);
    connect(view, &GlView::failed, this, [this, view](const QString& reason) {
        view->disconnect(this);
        m_problem = reason;
        QTimer::singleShot(0, this, &ViewSurface::tryNextWay);
    });
    return view;
}

PictureView* ViewSurface::makeCopyingView(Way way) {
    const glm::ivec2 size{1};
    std::unique_ptr<OffscreenContext> context;
    if (way.route == Route::Copied && whyNoContextFor(way.kind).isEmpty())
        context = QtContext::open(contextFor(way.kind), size);
    else if (auto headless =
                 way.route == Route::Copied ? Failure{} : OffscreenContext::create(contextFor(way.kind), size))
        context = std::move(*headless);
    auto renderer = context ? Renderer::create(context->loader(), way.kind) : Failure{};
    if (!renderer)
        return nullptr;
    auto* view = new CopyingView{m_source, {std::move(context), std::move(*renderer)}, this};
    connect(view, &CopyingView::frameDrawn, this, &ViewSurface::frameDrawn);
    connect(view, &CopyingView::frameShown, this, &ViewSurface::frameShown);
    return view;
}

void ViewSurface::drawAhead() {
    m_willDrawAhead = false;
    if (m_view != nullptr && isVisible() && !window()->isMinimized() && !m_source.isAboutToChange())
        m_view->drawAhead();
}

// The benchmark times the launch by this line.
void ViewSurface::logFirstPicture() {
    connect(
        this, &ViewSurface::frameShown, this, [] { qCInfo(viewportLog, "The first picture is on screen"); },
        Qt::SingleShotConnection);
}

void ViewSurface::reportFallBack() {
    const QString text = tr("%1 does not work on this computer, so the viewport uses %2.")
                             .arg(toQString(backendTitle(*m_wanted)), toQString(backendTitle(m_view->backend())));
    m_wanted.reset();
    // At the start, nothing listens for notices yet.
    QTimer::singleShot(0, this, [this, text] { m_source.workspace().notify(Severity::Warning, text); });
}

QPoint ViewSurface::pixelAt(QPointF position) const {
    const glm::ivec2 size = m_view == nullptr ? glm::ivec2{1} : m_view->pixelSize();
    return {static_cast<int>(position.x() * size.x / width()), static_cast<int>(position.y() * size.y / height())};
}

std::string ViewSurface::materialAt(QPointF position) const {
    if (m_view == nullptr)
        return {};
    const QPoint pixel = pixelAt(position);
    const std::vector<PixelEvent> history = m_view->historyOf({pixel.x(), pixel.y()}, m_view->shownSeconds());
    const PixelEvent* top = topmost(history);
    return top != nullptr ? std::string{top->material} : std::string{};
}

void ViewSurface::resizeEvent(QResizeEvent* /*event*/) {
    if (m_view != nullptr)
        m_view->widget().setGeometry(rect());
    emit resized();
}

void ViewSurface::showEvent(QShowEvent* /*event*/) {
    scheduleTick();
}

void ViewSurface::scheduleTick() {
    if (!m_source.workspace().playhead().isPlaying() || !m_source.hasPicture()) {
        m_ticker.stop();
        return;
    }
    const qint64 period = m_view != nullptr && m_source.isAnimated() ? frameMilliseconds : stillMilliseconds;
    m_ticker.start(static_cast<int>(std::max<qint64>(period - m_sinceTick.elapsed(), leastRestMilliseconds)));
}

void ViewSurface::tick() {
    m_sinceTick.restart();
    if (!isVisible() || window()->isMinimized())
        return;
    m_source.workspace().playhead().announceFrame();
    // The frame schedules the next tick, so a view that the system does not paint stops by itself.
    if (m_view != nullptr && m_source.isAnimated())
        m_view->requestFrame();
    else
        scheduleTick();
}

}  // namespace lacquer
