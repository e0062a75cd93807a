#include "widgets/viewport/light/SunHandle.h"

#include "core/assets/WordReader.h"
#include "core/editing/stages/SunAngles.h"
#include "core/light/Emitters.h"
#include "widgets/model/Workspace.h"
#include "widgets/viewport/ViewState.h"

#include <QMouseEvent>
#include <QPainter>

namespace lacquer {
namespace {

constexpr int sunHandleSide = 30;

}  // namespace

SunHandle::SunHandle(ViewState& state, QWidget* surface) : QWidget{surface}, m_state{state} {
    setObjectName(QStringLiteral("sunHandle"));
    setAccessibleName(tr("Sun"));
    setToolTip(tr("Drag to move the sun"));
    setCursor(Qt::OpenHandCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    resize(sunHandleSide, sunHandleSide);
    surface->installEventFilter(this);
    connect(&state, &ViewState::changed, this, &SunHandle::place);
    place();
}

std::optional<std::array<Span, 2>> SunHandle::anglesInText() const {
    const std::optional<DefinitionRef>& definition = m_state.workspace().selection().definition;
    return definition ? sunAnglesOf(*definition) : std::nullopt;
}

glm::mat3 SunHandle::viewAxes() const {
    const glm::ivec2 size{parentWidget()->width(), parentWidget()->height()};
    const Camera camera = m_state.sceneAt(0, size).camera;
    const auto pixelsPerTangent = static_cast<float>(size.x / 2.0 / std::tan(glm::radians(camera.fovDegrees) / 2));
    const glm::mat3 axes = axesFromAngles(camera.angles);
    return {axes[0], pixelsPerTangent * axes[1], pixelsPerTangent * axes[2]};
}

void SunHandle::place() {
    const auto angles = m_state.hasPicture() && !m_state.inScene() ? anglesInText() : std::nullopt;
    setVisible(angles.has_value());
    if (!angles)
        return;
    const std::string_view text = m_state.workspace().selection().definition->source->text();
    const auto degrees = [&](Span span) { return std::fmod(leadingFloat(span.in(text)).value_or(0), 360.0F); };
    const glm::vec3 seen = sunDirection(degrees((*angles)[0]), degrees((*angles)[1])) * viewAxes();
    const glm::vec2 half = glm::vec2(parentWidget()->width() - width(), parentWidget()->height() - height()) / 2.0F;
    glm::vec2 offset = -glm::vec2{seen.y, seen.z} / std::max(seen.x, 1e-3F);
    offset /= std::max({1.0F, std::abs(offset.x) / half.x, std::abs(offset.y) / half.y});
    if (std::isfinite(offset.x + offset.y))
        move(QPointF{half.x + offset.x, half.y + offset.y}.toPoint());
}

bool SunHandle::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void SunHandle::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF{rect()}.center());
    for (const QPen& pen : {QPen{QColor{0, 0, 0, 150}, 4}, QPen{QColor{255, 215, 90}, 2}}) {
        painter.setPen(pen);
        painter.setBrush(pen.color());
        painter.drawEllipse(QPointF{}, 5, 5);
        for (int ray = 0; ray < 8; ++ray) {
            painter.drawLine(10, 0, 12, 0);
            painter.rotate(45);
        }
    }
}

void SunHandle::mousePressEvent(QMouseEvent* event) {
    if (Document* document = m_state.workspace().selection().document;
        document != nullptr && event->button() == Qt::LeftButton)
        m_gesture = Document::beginGesture();
}

void SunHandle::mouseMoveEvent(QMouseEvent* event) {
    const auto spans = m_gesture != Gesture::None && m_state.hasPicture() ? anglesInText() : std::nullopt;
    if (!spans)
        return;
    const QPointF offset = mapToParent(event->position()) - QRectF{parentWidget()->rect()}.center();
    const glm::vec3 direction = glm::vec3(1, -offset.x(), -offset.y()) * glm::inverse(viewAxes());
    const int azimuth = (qRound(glm::degrees(std::atan2(direction.y, direction.x))) + 360) % 360;
    const int elevation = qRound(glm::degrees(std::atan2(direction.z, glm::length(glm::vec2{direction}))));
    m_state.workspace().selection().document->apply(
        {{(*spans)[0], std::to_string(azimuth)}, {(*spans)[1], std::to_string(elevation)}}, tr("Move Sun"), m_gesture);
}

void SunHandle::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_gesture = Gesture::None;
}

}  // namespace lacquer
