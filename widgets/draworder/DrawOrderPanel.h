#pragma once

#include "widgets/common/ReportPanel.h"
#include "widgets/draworder/FrameExplainer.h"

class QSlider;

namespace lacquer {

class ViewSurface;

/// The frame's batches in the game's order, each with the reason for its place. Picking one draws the frame up to it.
class DrawOrderPanel : public ReportPanel {
    Q_OBJECT

public:
    DrawOrderPanel(ViewState& state, ViewSurface& surface);

protected:
    void refresh() override;
    void leaveShow() override;

private:
    void fill();
    /// Counts from 1; 0 draws nothing.
    void drawUpTo(int batch);
    int drawnCount() const;
    void showStep();
    /// What grouping saves on a scene's pictures; empty if there are none.
    QString pileCounts() const;

    ViewState& m_state;
    ViewSurface& m_surface;
    FrameExplainer m_explainer;
    QSlider* m_slider;
    QLabel* m_summary;
    QAction* m_drawAll;
    std::vector<BatchInfo> m_batches;
};

}  // namespace lacquer
