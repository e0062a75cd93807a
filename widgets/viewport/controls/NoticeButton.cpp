#include "widgets/viewport/controls/NoticeButton.h"

#include "widgets/common/Actions.h"
#include "widgets/common/Theme.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/viewport/ViewState.h"
#include "widgets/viewport/picture/PictureView.h"
#include "widgets/viewport/picture/ViewSurface.h"

#include <QCoreApplication>
#include <QMenu>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>

namespace lacquer {
namespace {

struct NoticeButton {
    Q_DECLARE_TR_FUNCTIONS(lacquer::NoticeButton)
};

std::vector<Notice> noticesOnView(ViewState& state, const ViewSurface& surface) {
    const World* world = state.world();
    std::vector<Notice> notices = world == nullptr ? std::vector<Notice>{} : world->notices();
    if (const PictureView* view = surface.view())
        std::ranges::move(view->fallbacks(), std::back_inserter(notices));
    return notices;
}

void listNotices(QMenu* menu, const std::vector<Notice>& notices, Workspace& workspace) {
    constexpr std::size_t perMenu = longestMenu - 1;
    menu->clear();
    qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    for (std::size_t i = 0; i < notices.size(); ++i) {
        if (i > 0 && i % perMenu == 0)
            menu = menu->addMenu(NoticeButton::tr("More"));
        menu->setToolTipsVisible(true);
        const QString text = translated(notices[i].message);
        const auto reveal = [&workspace, material = notices[i].material] { workspace.revealMaterial(material); };
        menu->addAction(withoutMnemonics(menu->fontMetrics().elidedText(text, Qt::ElideRight, 900)), menu, reveal)
            ->setToolTip(plainToolTip(text));
    }
}

}  // namespace

void addNoticeButton(ViewState& state, ViewSurface& surface, QToolBar& bar) {
    auto* menu = new QMenu{NoticeButton::tr("What is missing or damaged in this scene"), &bar};
    QToolButton* button = addMenuButton(bar, menu, "warning", Qt::ToolButtonTextBesideIcon);
    button->setObjectName(QStringLiteral("viewNotices"));
    button->setIcon(severityIcon(Severity::Warning));
    button->setToolTip(menu->title());
    QAction* place = bar.actions().constLast();
    place->setVisible(false);
    QObject::connect(menu, &QMenu::aboutToShow, &surface,
                     [&, menu] { listNotices(menu, noticesOnView(state, surface), state.workspace()); });

    // Not with each keystroke: half-typed names would make it flicker.
    auto* delay = new QTimer{button};
    delay->setSingleShot(true);
    delay->setInterval(400);
    QObject::connect(delay, &QTimer::timeout, &surface, [&, button, place] {
        const std::size_t count = noticesOnView(state, surface).size();
        button->setText(QString::number(count));
        place->setVisible(count != 0);
    });
    QObject::connect(&state, &ViewState::stateChanged, delay, qOverload<>(&QTimer::start));
    QObject::connect(&surface, &ViewSurface::viewChanged, delay, qOverload<>(&QTimer::start));
}

}  // namespace lacquer
