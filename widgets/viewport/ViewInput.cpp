#include "widgets/viewport/ViewInput.h"

#include "widgets/viewport/ViewState.h"

#include <QApplication>
#include <QMouseEvent>
#include <QWidget>

namespace lacquer {
namespace {

struct FlightKey {
    int key;
    /// The same key of a Russian keyboard.
    int cyrillic;
    glm::vec3 direction;
};

const FlightKey* flightKeyFor(int key) {
    static const FlightKey keys[] = {{Qt::Key_W, 0x426, {1, 0, 0}}, {Qt::Key_S, 0x42B, {-1, 0, 0}},
                                     {Qt::Key_A, 0x424, {0, 1, 0}}, {Qt::Key_D, 0x412, {0, -1, 0}},
                                     {Qt::Key_E, 0x423, {0, 0, 1}}, {Qt::Key_Q, 0x419, {0, 0, -1}}};
    const auto* found =
        std::ranges::find_if(keys, [&](const FlightKey& k) { return k.key == key || k.cyrillic == key; });
    return found == std::end(keys) ? nullptr : found;
}

}  // namespace

ViewInput::ViewInput(ViewState& state, QWidget* surface) : QObject{surface}, m_state{state}, m_surface{surface} {
    surface->installEventFilter(this);
    m_flight.setInterval(12);
    m_flight.setTimerType(Qt::PreciseTimer);
    connect(&m_flight, &QTimer::timeout, this, &ViewInput::fly);
}

bool ViewInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(*static_cast<QMouseEvent*>(event));
        break;
    case QEvent::MouseMove:
        drag(*static_cast<QMouseEvent*>(event));
        break;
    case QEvent::MouseButtonRelease:
        release(*static_cast<QMouseEvent*>(event));
        break;
    case QEvent::Wheel:
        roll(*static_cast<QWheelEvent*>(event));
        break;
    case QEvent::KeyPress:
        if (!pressKey(*static_cast<QKeyEvent*>(event)))
            return false;
        break;
    case QEvent::KeyRelease:
        releaseKey(*static_cast<QKeyEvent*>(event));
        return false;
    case QEvent::FocusOut:
        m_heldKeys.clear();
        m_flight.stop();
        return false;
    default:
        return false;
    }
    event->accept();
    return true;
}

void ViewInput::press(const QMouseEvent& event) {
    m_surface->setFocus(Qt::MouseFocusReason);
    m_pressed = m_last = event.position();
    m_dragged = event.buttons() != Qt::LeftButton;
}

void ViewInput::drag(const QMouseEvent& event) {
    m_dragged |= (event.position() - m_pressed).manhattanLength() > QApplication::startDragDistance() / 2.0;
    if (event.buttons() == Qt::NoButton || !m_dragged)
        return;
    m_surface->setCursor(Qt::ClosedHandCursor);
    const QPointF way = event.position() - std::exchange(m_last, event.position());
    const glm::vec2 pixels{way.x(), way.y()};
    if (!event.buttons().testFlag(Qt::MiddleButton))
        turn(pixels * (m_state.inLevel() ? 0.25F : 0.4F));
    else if (m_state.inLevel())
        m_state.setCamera(moved(m_state.viewpoint(), {0, pixels.x, pixels.y}));
    else if (m_state.inScene())
        moveTo(slid(m_state.orbit(), pixels / static_cast<float>(std::min(m_surface->width(), m_surface->height()))));
    else
        advance(-pixels.y / 30);
}

void ViewInput::release(const QMouseEvent& event) {
    if (event.buttons() == Qt::NoButton)
        m_surface->unsetCursor();
    if (event.button() == Qt::LeftButton && !m_dragged)
        click(event.position(), event.modifiers());
}

void ViewInput::click(QPointF position, Qt::KeyboardModifiers modifiers) {
    if (modifiers.testFlag(Qt::ShiftModifier))
        emit inspected(position);
    else if (modifiers.testFlag(Qt::ControlModifier) && m_state.inLevel())
        emit tried(position);
    else
        emit picked(position);
}

void ViewInput::roll(const QWheelEvent& event) {
    const float steps = static_cast<float>(event.angleDelta().y()) / 120;
    if (m_state.inLevel() && event.buttons().testFlag(Qt::RightButton))
        m_unitsPerSecond = std::clamp(m_unitsPerSecond * std::pow(1.25F, steps), 25.0F, 6400.0F);
    else
        advance(steps);
}

bool ViewInput::pressKey(const QKeyEvent& event) {
    m_hurries = event.modifiers().testFlag(Qt::ShiftModifier) || event.key() == Qt::Key_Shift;
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    if (const FlightKey* flight = flightKeyFor(event.key())) {
        if (!m_state.inLevel()) {
            turn({flight->direction.y * 5, flight->direction.z * 5});
            advance(flight->direction.x);
        } else if (m_heldKeys.insert(flight->key).second && !m_flight.isActive()) {
            m_sinceStep.start();
            m_flight.start();
        }
        return true;
    }
    constexpr float keyDegrees = 5;
    switch (event.key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        turn({event.key() == Qt::Key_Left ? -keyDegrees : keyDegrees, 0});
        return true;
    case Qt::Key_Up:
    case Qt::Key_Down:
        turn({0, event.key() == Qt::Key_Up ? -keyDegrees : keyDegrees});
        return true;
    case Qt::Key_Plus:
    case Qt::Key_Equal:
    case Qt::Key_Minus:
        advance(event.key() == Qt::Key_Minus ? -1 : 1);
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        click(QRectF{m_surface->rect()}.center(), event.modifiers());
        return true;
    default:
        return false;
    }
}

void ViewInput::releaseKey(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Shift)
        m_hurries = false;
    const FlightKey* flight = flightKeyFor(event.key());
    if (flight == nullptr || event.isAutoRepeat() || !m_heldKeys.contains(flight->key))
        return;
    fly();
    m_heldKeys.erase(flight->key);
    if (m_heldKeys.empty())
        m_flight.stop();
}

void ViewInput::turn(glm::vec2 degrees) {
    moveTo(turned(m_state.camera(), degrees));
}

void ViewInput::advance(float steps) {
    moveTo(advanced(m_state.camera(), steps));
}

void ViewInput::moveTo(const ViewCamera& camera) {
    if (!m_state.inScene() || !m_state.editor().document().flat)
        m_state.setCamera(camera);
    emit navigated();
}

void ViewInput::fly() {
    // A stall must not throw the camera across the level.
    const float seconds = std::min(static_cast<float>(m_sinceStep.nsecsElapsed()) * 1e-9F, 0.2F);
    m_sinceStep.restart();
    glm::vec3 direction{0};
    for (const int key : m_heldKeys)
        direction += flightKeyFor(key)->direction;
    const float distance = seconds * m_unitsPerSecond * (m_hurries ? 3.0F : 1.0F);
    moveTo(moved(m_state.viewpoint(), unitOrZero(direction) * distance));
}

}  // namespace lacquer
