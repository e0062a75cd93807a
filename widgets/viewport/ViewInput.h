#pragma once

#include "renderer/viewer/ViewCamera.h"

#include <QElapsedTimer>
#include <QPointF>
#include <QTimer>

#include <set>

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace lacquer {

class ViewState;

/// Turns the mouse and keys on a widget into camera moves and clicks.
class ViewInput : public QObject {
    Q_OBJECT

public:
    ViewInput(ViewState& state, QWidget* surface);

signals:
    /// A click, one with Shift, and one with Ctrl in a level.
    void picked(QPointF position);
    void inspected(QPointF position);
    void tried(QPointF position);
    /// The user moved the camera.
    void navigated();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void press(const QMouseEvent& event);
    void drag(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void roll(const QWheelEvent& event);
    bool pressKey(const QKeyEvent& event);
    void releaseKey(const QKeyEvent& event);
    void click(QPointF position, Qt::KeyboardModifiers modifiers);
    void turn(glm::vec2 degrees);
    void moveTo(const ViewCamera& camera);
    void advance(float steps);
    void fly();

    ViewState& m_state;
    QWidget* m_surface;
    QPointF m_pressed;
    QPointF m_last;
    bool m_dragged = false;
    std::set<int> m_heldKeys;
    bool m_hurries = false;
    float m_unitsPerSecond = 400;
    QTimer m_flight;
    QElapsedTimer m_sinceStep;
};

}  // namespace lacquer
