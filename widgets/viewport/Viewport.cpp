#include "widgets/viewport/Viewport.h"

#include "widgets/cost/CostPanel.h"
#include "widgets/draworder/DrawOrderPanel.h"
#include "widgets/pixel/PixelPanel.h"
#include "widgets/shell/Shell.h"
#include "widgets/uses/UsedInPanel.h"
#include "widgets/viewport/ViewportPanel.h"

namespace lacquer {
namespace {

void addReportPanel(Shell& shell, ReportPanel* report, Panel panel) {
    panel.widget = report;
    panel.group = PanelGroup::Analysis;
    shell.addPanel(panel);
}

}  // namespace

ViewportPanel& installViewport(Shell& shell) {
    auto* viewport = new ViewportPanel{shell};
    shell.setViewport(viewport);

    auto* uses = new UsedInPanel{viewport->state()};
    addReportPanel(shell, uses,
                   {.id = PanelId::UsedIn, .title = UsedInPanel::tr("Used In"), .shortcut = Qt::CTRL | Qt::Key_7});
    shell.addMenuActions(Menu::Go, uses->menuActions());

    auto* pixel = new PixelPanel{viewport->state(), viewport->surface()};
    addReportPanel(shell, pixel,
                   {.id = PanelId::Pixel, .title = PixelPanel::tr("Pixel"), .shortcut = Qt::CTRL | Qt::Key_8});
    QObject::connect(viewport, &ViewportPanel::inspected, pixel, [&shell, pixel](QPointF point) {
        pixel->inspect(point);
        shell.showPanel(PanelId::Pixel);
    });

    addReportPanel(
        shell, new DrawOrderPanel{viewport->state(), viewport->surface()},
        {.id = PanelId::DrawOrder, .title = DrawOrderPanel::tr("Draw Order"), .shortcut = Qt::CTRL | Qt::Key_9});
    addReportPanel(shell, new CostPanel{viewport->state(), shell.settings()},
                   {.id = PanelId::Cost, .title = CostPanel::tr("Cost")});
    return *viewport;
}

}  // namespace lacquer
