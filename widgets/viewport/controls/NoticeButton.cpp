#include "widgets/viewport/controls/NoticeButton.h"

#include "widgets/common/Actions.h"
#include "widgets/common/Theme.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/viewport/ViewState.h"
#include "widgets/viewport/picture/PictureView.h"
#include "widgets/viewport/picture/ViewSurface.h"

#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace lacquer {

NoticeButton::NoticeButton(ViewState& state, ViewSurface& surface, QToolBar& bar)
    : QObject{&bar}, m_state{state}, m_surface{surface}, m_button{new QToolButton{&bar}}, m_menu{new QMenu{m_button}},
      m_place{bar.addWidget(m_button)} {
    m_button->setObjectName(QStringLiteral("viewNotices"));
    m_button->setIcon(severityIcon(Severity::Warning));
    m_button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_button->setPopupMode(QToolButton::InstantPopup);
    m_button->setMenu(m_menu);
    m_button->setAccessibleName(tr("What is missing or damaged in this scene"));
    m_button->setToolTip(m_button->accessibleName());
    m_menu->setToolTipsVisible(true);
    m_place->setVisible(false);

    // Not with each keystroke: half-typed names would make it flicker.
    m_delay.setSingleShot(true);
    m_delay.setInterval(400);
    connect(&m_delay, &QTimer::timeout, this, &NoticeButton::refresh);
    connect(&state, &ViewState::stateChanged, &m_delay, qOverload<>(&QTimer::start));
    connect(&surface, &ViewSurface::viewChanged, &m_delay, qOverload<>(&QTimer::start));
    connect(m_menu, &QMenu::aboutToShow, this, &NoticeButton::fillMenu);
}

void NoticeButton::refresh() {
    const World* world = m_state.world();
    m_notices = world == nullptr ? std::vector<Notice>{} : world->notices();
    if (const PictureView* view = m_surface.view())
        std::ranges::move(view->fallbacks(), std::back_inserter(m_notices));
    m_button->setText(QString::number(m_notices.size()));
    m_place->setVisible(!m_notices.empty());
}

void NoticeButton::fillMenu() {
    constexpr std::size_t perMenu = 24;
    m_menu->clear();
    qDeleteAll(m_menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    QMenu* menu = m_menu;
    for (std::size_t i = 0; i < m_notices.size(); ++i) {
        if (i > 0 && i % perMenu == 0) {
            menu = menu->addMenu(tr("More"));
            menu->setToolTipsVisible(true);
        }
        const QString text = translated(m_notices[i].message);
        QAction* action = menu->addAction(withoutMnemonics(menu->fontMetrics().elidedText(text, Qt::ElideRight, 900)));
        action->setToolTip(plainToolTip(text));
        connect(action, &QAction::triggered, this,
                [this, material = m_notices[i].material] { m_state.workspace().revealMaterial(material); });
    }
}

}  // namespace lacquer
