#include "widgets/viewport/picture/PictureView.h"

#include "renderer/World.h"
#include "renderer/planner/Capabilities.h"
#include "widgets/common/Memory.h"
#include "widgets/model/Workspace.h"
#include "widgets/viewport/picture/PictureSource.h"

#include <QTimer>
#include <QWidget>

namespace lacquer {

bool PictureView::isPreparing() const {
    return m_nextRehearsed && m_renderer && m_source.world() != nullptr;
}

bool PictureView::awaitsChange() const {
    return !m_nextRehearsed && m_source.isAboutToChange();
}

QString PictureView::driver() const {
    return m_renderer ? QString::fromStdString(m_renderer->driver()) : QString{};
}

bool PictureView::drawsBloom() const {
    return !m_renderer || m_renderer->capabilities().bloom;
}

std::vector<Notice> PictureView::fallbacks() const {
    const World* world = m_renderer ? m_source.world() : nullptr;
    return world != nullptr ? m_renderer->fallbacks(*world) : std::vector<Notice>{};
}

glm::ivec2 PictureView::pixelSize() {
    const QSize pixels = (widget().size() * widget().devicePixelRatioF()).expandedTo({1, 1});
    return {pixels.width(), pixels.height()};
}

void PictureView::setRenderer(std::unique_ptr<Renderer> renderer) {
    m_renderer = std::move(renderer);
    expectNewWorld();
}

bool PictureView::prepare(World& world) {
    constexpr std::size_t bytesInOneGo = std::size_t{64} << 20U;
    constexpr std::chrono::milliseconds patience{15};
    if (!m_renderer->upload(world, bytesInOneGo))
        return false;
    const Scene scene = m_source.sceneAt(m_source.workspace().playhead().seconds(), pixelSize());
    m_nextRehearsed =
        m_renderer->rehearse(world, scene, m_source.frameOptions(pixelSize()), m_nextRehearsed.value_or(0), patience);
    return !m_nextRehearsed;
}

bool PictureView::drawFrame() {
    World* world = m_renderer ? m_source.world() : nullptr;
    if (world == nullptr)
        return false;
    const bool isNew = m_nextRehearsed.has_value();
    if (isNew && !prepare(*world)) {
        // The window gets its turn before the rest.
        QTimer::singleShot(1, &widget(), [this] { requestFrame(); });
        return false;
    }
    m_shownSeconds = m_source.workspace().playhead().seconds();
    m_renderer->draw(*world, m_source.sceneAt(m_shownSeconds, pixelSize()), m_source.frameOptions(pixelSize()));
    // That takes too long for each preview.
    if (const QString& level = m_source.workspace().level(); isNew && std::exchange(m_level, level) != level)
        returnFreedMemory();
    return true;
}

QImage PictureView::readPicture(glm::ivec2 size) {
    const std::vector<std::uint8_t> bytes = m_renderer->readPixels(size);
    return QImage{bytes.data(), size.x, size.y, QImage::Format_RGBX8888}.convertToFormat(QImage::Format_RGB32);
}

QImage PictureView::picture(double seconds, glm::ivec2 size) {
    QImage image;
    if (World* world = m_renderer ? m_source.world() : nullptr) {
        withFramebuffer(size, [&] {
            m_renderer->draw(*world, m_source.sceneAt(seconds, size), m_source.frameOptions(size));
            image = readPicture(size);
        });
    }
    return image;
}

std::vector<PixelEvent> PictureView::historyOf(glm::ivec2 pixel, double seconds) {
    World* world = m_renderer ? m_source.world() : nullptr;
    const glm::ivec2 size = pixelSize();
    if (world == nullptr || pixel != glm::clamp(pixel, glm::ivec2{0}, size - 1))
        return {};
    FrameOptions options = m_source.frameOptions(size);
    options.mode = ViewMode::Normal;
    std::vector<PixelEvent> history;
    withFramebuffer(
        size, [&] { history = m_renderer->pixelHistory(*world, m_source.sceneAt(seconds, size), options, pixel); });
    return history;
}

}  // namespace lacquer
