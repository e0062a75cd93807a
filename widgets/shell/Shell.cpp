#include "widgets/shell/Shell.h"

#include "widgets/common/Actions.h"
#include "widgets/model/ImageThumbnails.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Drawer.h"
#include "widgets/shell/NoticeStack.h"
#include "widgets/shell/TaskIndicator.h"

#include <QApplication>
#include <QDockWidget>
#include <QMenuBar>
#include <QSettings>
#include <QStatusBar>
#include <QTabBar>
#include <QTabWidget>
#include <QTimer>
#include <QToolBar>
#include <QVBoxLayout>

namespace lacquer {
namespace {

/// Takes the keyboard back when a dialog closes. Most window managers see to that, but a bare X server does not.
class FocusReturner : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* window, QEvent* event) override {
        if (event->type() == QEvent::WindowUnblocked)
            QTimer::singleShot(0, window, [window] {
                if (QApplication::activeModalWidget() == nullptr && QApplication::activePopupWidget() == nullptr)
                    static_cast<QWidget*>(window)->activateWindow();
            });
        return false;
    }
};

/// Saved layouts and keys hold these, so they never change. A group's dock has its first panel's.
const char* panelName(PanelId id) {
    constexpr std::array names{"browser",     "stages",   "text",   "properties", "inspector", "sort",
                               "definitions", "usedIn",   "pixel",  "drawOrder",  "cost",      "scene",
                               "explicit",    "problems", "search", "manual"};
    return names.at(static_cast<std::size_t>(id));
}

}  // namespace

Shell::Shell(QSettings& settings, QWidget* parent)
    : QMainWindow{parent}, m_settings{settings}, m_workspace{new Workspace},
      m_imageThumbnails{new ImageThumbnails{*m_workspace}}, m_drawer{new Drawer{*this}},
      m_quickActions{new QToolBar{menuBar()}}, m_notices{new NoticeStack{this}} {
    installEventFilter(new FocusReturner{this});
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setCentralWidget(new QWidget{this});
    auto* middle = new QVBoxLayout{centralWidget()};
    middle->setContentsMargins({});
    middle->setSpacing(0);
    middle->addWidget(m_drawer);
    const std::pair<Menu, QString> menus[] = {
        {Menu::File, tr("&File")},     {Menu::Edit, tr("&Edit")},         {Menu::Material, tr("&Material")},
        {Menu::Go, tr("&Go")},         {Menu::View, tr("&View")},         {Menu::Game, tr("G&ame")},
        {Menu::Window, tr("&Window")}, {Menu::Settings, tr("&Settings")}, {Menu::Help, tr("&Help")}};
    for (const auto& [menu, title] : menus)
        m_menus[menu] = menuBar()->addMenu(title);
    m_quickActions->setAccessibleName(tr("Quick actions"));
    menuBar()->setCornerWidget(m_quickActions);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(new TaskIndicator{m_workspace->tasks(), this});
    connect(m_workspace, &Workspace::notice, this, [this](Severity severity, const QString& text) {
        if (severity == Severity::Hint)
            statusBar()->showMessage(text, 8000);
        else
            announce(severity, text);
    });
}

Shell::~Shell() {
    // Children are deleted in order, so what they all refer to becomes the last of them.
    m_imageThumbnails->setParent(this);
    m_workspace->setParent(this);
    m_workspace->blockSignals(true);
    // Panels act on being hidden, for which they need the viewport.
    for (const Dock& entry : m_docks) {
        if (entry.dock->isFloating())
            entry.dock->hide();
    }
    delete m_viewport;
    delete takeCentralWidget();
    for (const Dock& entry : std::exchange(m_docks, {})) {
        entry.dock->blockSignals(true);
        delete entry.dock;
    }
}

void Shell::setViewport(QWidget* viewport) {
    m_viewport = viewport;
    static_cast<QVBoxLayout*>(centralWidget()->layout())->insertWidget(0, viewport, 1);
    centralWidget()->setMaximumHeight(QWIDGETSIZE_MAX);
    m_drawer->setFoldable(true);
    if (isVisible()) {
        m_drawer->setOpen(false);
        m_drawer->forgetHeight();
    }
}

void Shell::lendViewport(QLayout& place) {
    place.addWidget(m_viewport);
    m_drawer->setFoldable(false);
    centralWidget()->setMaximumHeight(m_drawer->sizeHint().height());
}

void Shell::focusViewport() {
    m_viewport->window()->raise();
    m_viewport->activateWindow();
    m_viewport->setFocus(Qt::ShortcutFocusReason);
}

QDockWidget* Shell::addDock(const Panel& panel) {
    auto* dock = new QDockWidget{panel.title, this};
    dock->setObjectName(QLatin1String{panelName(panel.id)});
    dock->setWidget(panel.widget);
    m_docks.push_back({dock, panel.area});
    if (panel.area == Area::Details)
        m_drawer->add(*dock, panel.open);
    const auto changed = [this] { QTimer::singleShot(0, this, &Shell::updateTitleBars); };
    connect(dock, &QDockWidget::visibilityChanged, this, changed);
    connect(dock, &QDockWidget::topLevelChanged, this, changed);
    connect(dock, &QDockWidget::dockLocationChanged, this, changed);
    return dock;
}

const Shell::Group& Shell::groupFor(const Panel& panel) {
    Group& group = m_groups[panel.group];
    if (group.dock == nullptr) {
        const QString title = panel.group == PanelGroup::Inspector ? tr("Inspector") : tr("Analysis");
        group.pages = new QTabWidget;
        group.pages->setDocumentMode(true);
        group.pages->setAccessibleName(title);
        group.pages->tabBar()->setExpanding(false);
        group.dock = addDock({.id = panel.id, .title = title, .widget = group.pages});
        group.menu = m_menus[Menu::Window]->addMenu(title);
    }
    return group;
}

QDockWidget* Shell::addPanel(const Panel& panel) {
    if (panel.widget->accessibleName().isEmpty())
        panel.widget->setAccessibleName(panel.title);
    const Group group =
        panel.group == PanelGroup::None ? Group{addDock(panel), nullptr, m_menus[Menu::Window]} : groupFor(panel);
    if (group.pages != nullptr)
        group.pages->addTab(panel.widget, panel.title);
    m_pages[panel.id] = {group.dock, panel.widget, panel.group};
    const std::string name = std::string{"show-"} + panelName(panel.id);
    group.menu->addAction(makeAction(this, name.c_str(), panel.title, nullptr, panel.shortcut,
                                     [this, id = panel.id] { showPanel(id, true); }));
    return group.dock;
}

void Shell::showPanel(PanelId id, bool focus) {
    const auto found = m_pages.find(id);
    if (found == m_pages.end())
        return;
    const auto& [dock, widget, group] = found->second;
    if (group != PanelGroup::None)
        m_groups[group].pages->setCurrentWidget(widget);
    m_drawer->open(*dock);
    updateTitleBars();
    if (focus) {
        dock->activateWindow();
        widget->setFocus(Qt::ShortcutFocusReason);
    }
}

QAction* Shell::foldAction() const {
    return m_drawer->foldAction();
}

void Shell::restoreLayout(const QByteArray& state, int version) {
    restoreState(state, version);
    updateTitleBars();
}

void Shell::resetLayout() {
    const std::map<Area, Qt::DockWidgetArea> sides{{Area::Browser, Qt::LeftDockWidgetArea},
                                                   {Area::Stages, Qt::LeftDockWidgetArea},
                                                   {Area::Details, Qt::BottomDockWidgetArea},
                                                   {Area::Text, Qt::RightDockWidgetArea}};
    const std::map<Area, QSizeF> shares{
        {Area::Browser, {0.18, 0.62}}, {Area::Stages, {0.18, 0.34}}, {Area::Text, {0.38, 1}}};
    constexpr int roomyHeight = 900;
    emit layoutReset();
    for (const Dock& entry : m_docks) {
        entry.dock->setFloating(false);
        removeDockWidget(entry.dock);
    }
    std::map<Area, QDockWidget*> firsts;
    for (const auto& [area, side] : sides) {
        for (const Dock& entry : m_docks) {
            if (entry.area != area)
                continue;
            if (const auto [first, isFirst] = firsts.emplace(area, entry.dock); isFirst)
                addDockWidget(side, entry.dock);
            else
                tabifyDockWidget(first->second, entry.dock);
            entry.dock->setVisible(area != Area::Details);
        }
    }
    QDockWidget* firstDetail = firsts[Area::Details];
    firsts.erase(Area::Details);
    QList<QDockWidget*> docks;
    QList<int> widths;
    QList<int> heights;
    for (const auto& [area, dock] : firsts) {
        dock->raise();
        docks << dock;
        widths << qRound(width() * shares.at(area).width());
        heights << qRound(height() * shares.at(area).height());
    }
    resizeDocks(docks, widths, Qt::Horizontal);
    resizeDocks(docks, heights, Qt::Vertical);
    m_drawer->forgetHeight();
    m_drawer->open(*firstDetail);
    m_drawer->setOpen(height() >= roomyHeight);
    m_drawer->forgetHeight();
    updateTitleBars();
}

void Shell::updateTitleBars() {
    m_drawer->tidy();
    // A tab or the drawer already names its panel, so a title bar under it would only take room.
    for (const Dock& entry : m_docks) {
        const auto siblings = tabifiedDockWidgets(entry.dock);
        const bool tabbed = std::ranges::any_of(siblings, [](const QDockWidget* dock) { return !dock->isHidden(); });
        const bool bare =
            !entry.dock->isFloating() && (tabbed || m_drawer->holds(*entry.dock) ||
                                          !entry.dock->features().testFlag(QDockWidget::DockWidgetClosable));
        QWidget* bar = entry.dock->titleBarWidget();
        if (bare != (bar != nullptr)) {
            entry.dock->setTitleBarWidget(bare ? new QWidget{entry.dock} : nullptr);
            delete bar;
        }
    }
    for (QTabBar* tabs : findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        tabs->setElideMode(Qt::ElideNone);
        tabs->setExpanding(false);
        tabs->setAccessibleName(tr("Panels"));
    }
    // A dock that was moved or picked has come to the top.
    m_notices->raise();
}

void Shell::addMenuActions(Menu menu, const QList<QAction*>& actions) {
    m_menus[menu]->addSeparator();
    m_menus[menu]->addActions(actions);
}

void Shell::addQuickActions(const QList<QAction*>& actions) {
    if (!m_quickActions->actions().isEmpty())
        m_quickActions->addSeparator();
    m_quickActions->addActions(actions);
}

void Shell::addBanner(Banner* banner) {
    m_notices->add(banner);
}

void Shell::announce(Severity severity, const QString& text) {
    m_notices->add(severity, text);
}

QAction* Shell::findAction(const char* name) const {
    return findChild<QAction*>(QLatin1String{name});
}

}  // namespace lacquer
