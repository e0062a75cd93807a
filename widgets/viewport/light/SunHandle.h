#pragma once

#include "widgets/model/Document.h"

#include <glm/glm.hpp>

#include <QWidget>

namespace lacquer {

class ViewState;

/// The sun of the selected material, where it stands in the sky or at the nearest edge. Dragging it edits its line.
class SunHandle : public QWidget {
    Q_OBJECT

public:
    SunHandle(ViewState& state, QWidget* surface);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The azimuth and the elevation of the first sun in the selected definition.
    std::optional<std::array<Span, 2>> anglesInText() const;
    /// Forward, left and up, so long that a direction's parts along them give pixels from the middle.
    glm::mat3 viewAxes() const;
    void place();

    ViewState& m_state;
    Gesture m_gesture = Gesture::None;
};

}  // namespace lacquer
