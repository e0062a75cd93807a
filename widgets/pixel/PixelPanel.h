#pragma once

#include "widgets/common/ReportPanel.h"
#include "widgets/draworder/FrameExplainer.h"

#include <QPointer>

class QTreeWidgetItem;

namespace lacquer {

class ViewSurface;

/// Every surface and stage that touched one pixel, in draw order. It follows edits and the camera while time stands
/// still.
class PixelPanel : public ReportPanel {
    Q_OBJECT

public:
    PixelPanel(ViewState& state, ViewSurface& surface);

    /// A point of the surface. Pauses, so that the list and the picture tell of the same moment.
    void inspect(QPointF position);

protected:
    void refresh() override;
    void leaveShow() override;

private:
    void fill();
    QTreeWidgetItem* addEvent(QTreeWidgetItem& surface, const PixelEvent& event);
    const BatchInfo& batchOf(int event) const;
    const BatchInfo* batchBefore(int event) const;
    void explainCurrent();

    ViewState& m_state;
    ViewSurface& m_surface;
    FrameExplainer m_explainer;
    QLabel* m_summary;
    QPointer<QWidget> m_marker;
    /// From the middle of the picture, in parts of its height, so that it stays on its subject when the view is
    /// resized.
    std::optional<QPointF> m_place;
    std::vector<PixelEvent> m_events;
    std::vector<BatchInfo> m_batches;
};

}  // namespace lacquer
