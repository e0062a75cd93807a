#pragma once

#include "core/material/Material.h"
#include "widgets/forms/FieldEditor.h"

#include <QWidget>

namespace lacquer {

/// Two cycles of a wave as a curve, with the playhead, marks where the game clips it, and handles to drag.
class WaveEditor : public FieldEditor, public QWidget {
    Q_DECLARE_TR_FUNCTIONS(WaveEditor)

public:
    enum class Handle {
        /// Up and down for the base.
        Base,
        /// Up and down for the amplitude, sideways for the phase.
        Peak,
        /// Sideways for the frequency.
        Period,
    };

    explicit WaveEditor(const FieldPlace& place);

    QPointF handlePosition(Handle handle) const;
    /// Whether the wave leaves the range that the game can draw.
    bool clips() const;

    QSize sizeHint() const override { return {wholeLineWidth, 72}; }

protected:
    void showField() override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    enum Part { Shape, Base, Amplitude, Phase, Frequency };

    struct Drag {
        Handle handle = Handle::Base;
        QPointF from;
        Wave wave;
        Gesture gesture = Gesture::None;
        /// The one number that it changes, once the first movement has decided that, and how that was written.
        std::optional<Part> part;
        std::string before;
    };

    QRectF plot() const;
    double xOf(double seconds) const;
    double yOf(double value) const;
    /// The time at the plot's left edge, and the playhead's time after that.
    std::pair<double, double> playheadPlace() const;
    void fitScales();
    std::optional<Handle> handleAt(QPointF position) const;
    void hover(std::optional<Handle> handle);
    void dragTo(QPointF position);
    void endDrag();
    void followPlayhead();

    void paintScales(QPainter& painter) const;
    void paintCurve(QPainter& painter) const;
    void paintHandles(QPainter& painter) const;

    Wave m_wave;
    /// What the plot spans. It stands still during a drag.
    double m_seconds = 2;
    double m_low = 0;
    double m_high = 1;
    std::optional<Handle> m_hovered;
    std::optional<Drag> m_drag;
    int m_playheadX = 0;
};

}  // namespace lacquer
