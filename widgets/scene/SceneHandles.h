#pragma once

#include "renderer/scenes/SceneHandling.h"
#include "widgets/model/Document.h"

#include <QWidget>

namespace lacquer {

class ViewState;
class ViewSurface;

/// Lies over the viewport while it shows a scene. It marks the lights and the selected object, and takes the clicks
/// and drags that are meant for them; the rest go on to move the camera.
class SceneHandles : public QWidget {
    Q_OBJECT

public:
    SceneHandles(ViewState& view, ViewSurface& surface);

    /// Selects what is under the point, or if that is selected already, what lies behind it.
    void selectAt(QPointF position);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Drag {
        SceneObject before;
        glm::vec2 pressed{0};
        glm::vec3 grabbed{0};
        /// The arrow that is held; on a picture, any means its corner.
        std::optional<int> handle;
        Gesture gesture = Gesture::None;
        bool wasSelected = false;
        bool moving = false;
    };

    SceneLens lens() const;
    std::vector<ObjectHit> hitsAt(glm::vec2 pixel);
    /// Null if it is hidden, or if there is none.
    const SceneObject* shownSelection() const;
    /// From the object's position to the tip.
    std::optional<QLineF> arrowOf(const SceneObject& object, int axis) const;
    QRectF rectangleOf(const SceneObject& picture) const;
    std::optional<int> handleAt(QPointF position) const;

    bool press(const QMouseEvent& event);
    bool movePointer(const QMouseEvent& event);
    bool release(const QMouseEvent& event);
    bool openMaterialAt(QPointF position);
    std::optional<SceneObject> dragged(const Drag& drag, glm::vec2 pixel, Qt::KeyboardModifiers keys) const;
    void put(const Drag& drag, const SceneObject& object);
    void follow();

    void paintPoints(QPainter& painter) const;
    void paintBox(QPainter& painter, const SceneObject& object, const Box& bounds) const;
    void paintArrows(QPainter& painter, const SceneObject& object) const;

    ViewState& m_view;
    ViewSurface& m_surface;
    std::optional<Drag> m_drag;
    std::optional<int> m_hovered;
    /// The button is still down after a double click, or after a drag that was given up.
    bool m_ignoresButton = false;
};

}  // namespace lacquer
