#pragma once

#include <QTreeView>

namespace lacquer {

class ImageThumbnails;
class StageModel;

/// Draws the stages with their thumbnails and ticks, and lets one be dragged to another place.
class StageView : public QTreeView {
    Q_OBJECT

public:
    StageView(StageModel& model, ImageThumbnails& thumbnails, QWidget* parent);

    void reset() override;

signals:
    /// `to` is the stage's number after the move.
    void stageDragged(int from, int to);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void endDrag();

    StageModel& m_model;
    int m_pressedStage = -1;
    QPoint m_pressedAt;
    /// How many stages lie above the line where the dragged one would go; -1 while there is no drag.
    int m_dropPosition = -1;
};

}  // namespace lacquer
