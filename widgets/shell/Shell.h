#pragma once

#include <QMainWindow>

#include <map>

class QSettings;
class QTabWidget;

namespace lacquer {

class Banner;
class Drawer;
class ImageThumbnails;
class NoticeStack;
class Workspace;
enum class Severity;

/// Where a panel is in the default layout. Those of one area come in the order in which they were added.
enum class Area {
    /// Top left.
    Browser,
    /// Bottom left.
    Stages,
    /// The drawer under the viewport, about 600 by 280 pixels on a small screen.
    Details,
    /// The right side.
    Text,
};

enum class Menu { File, Edit, Material, Go, View, Game, Window, Settings, Help };

/// Related panels are the pages of one dock.
enum class PanelGroup { None, Inspector, Analysis };

/// Shell.cpp has the name under which each is stored.
enum class PanelId {
    Browser,
    Stages,
    Text,
    Properties,
    Inspector,
    Sort,
    Definitions,
    UsedIn,
    Pixel,
    DrawOrder,
    Cost,
    Scene,
    Explicit,
    Problems,
    Search,
    Manual
};

struct Panel {
    PanelId id{};
    /// One short word if possible, since it is a tab.
    QString title;
    QWidget* widget = nullptr;
    Area area = Area::Details;
    /// False for a panel that the drawer does not list until `showPanel` or the Window menu opens it.
    bool open = true;
    /// Shows the panel and gives it the focus.
    QKeySequence shortcut;
    PanelGroup group = PanelGroup::None;
};

/// The frame of the window: docks, menus and what panels share. It knows no panel; each registers itself.
class Shell : public QMainWindow {
    Q_OBJECT

public:
    explicit Shell(QSettings& settings, QWidget* parent = nullptr);
    ~Shell() override;

    /// These three outlive every child of the shell.
    Workspace& workspace() const { return *m_workspace; }
    ImageThumbnails& imageThumbnails() const { return *m_imageThumbnails; }
    QSettings& settings() const { return m_settings; }

    /// Also takes it back.
    void setViewport(QWidget* viewport);
    QWidget* viewport() const { return m_viewport; }
    /// Moves it into another window, and gives its room to the drawer.
    void lendViewport(QLayout& place);
    void focusViewport();
    QDockWidget* addPanel(const Panel& panel);
    void showPanel(PanelId id, bool focus = false);
    void resetLayout();
    /// Takes what `saveState` gave. An empty or damaged one leaves the layout as it is.
    void restoreLayout(const QByteArray& state, int version);
    QAction* foldAction() const;

    /// Adds a group of actions between separators. Whatever is in a menu is in the command palette too.
    /// For a submenu, pass its `menuAction()`.
    void addMenuActions(Menu menu, const QList<QAction*>& actions);
    /// Buttons at the end of the menu bar, for the few actions that matter everywhere.
    void addQuickActions(const QList<QAction*>& actions);
    /// Any registered action by its object name, or null.
    QAction* findAction(const char* name) const;

    /// Floats a banner over the window, which deletes it when it is dismissed.
    void addBanner(Banner* banner);
    /// The same for a plain sentence. `Workspace::notify` ends here, except for hints.
    void announce(Severity severity, const QString& text);

signals:
    void layoutReset();
    /// Now and then, and before the window closes: write what should come back at the next start to `settings()`.
    void savingSession();
    /// The last session's game is open again, with its material and level: read the rest from `settings()`.
    void sessionRestored();

private:
    struct Dock {
        QDockWidget* dock = nullptr;
        Area area = Area::Details;
    };
    struct Group {
        QDockWidget* dock = nullptr;
        QTabWidget* pages = nullptr;
        QMenu* menu = nullptr;
    };
    struct Page {
        QDockWidget* dock = nullptr;
        QWidget* widget = nullptr;
        PanelGroup group = PanelGroup::None;
    };

    QDockWidget* addDock(const Panel& panel);
    const Group& groupFor(const Panel& panel);
    void updateTitleBars();

    QSettings& m_settings;
    Workspace* m_workspace;
    ImageThumbnails* m_imageThumbnails;
    std::map<Menu, QMenu*> m_menus;
    std::vector<Dock> m_docks;
    std::map<PanelGroup, Group> m_groups;
    std::map<PanelId, Page> m_pages;
    QWidget* m_viewport = nullptr;
    Drawer* m_drawer;
    QToolBar* m_quickActions;
    NoticeStack* m_notices;
};

}  // namespace lacquer
