#pragma once

#include <QMainWindow>

#include <map>

class QSettings;

namespace lacquer {

class Banner;
class ImageThumbnails;
class NoticeStack;
class Workspace;
enum class Severity;

/// Where a panel is in the default layout. Panels of one area are tabs, in the order in which they were added.
enum class Area {
    /// Top left.
    Browser,
    /// Bottom left.
    Stages,
    /// Under the viewport, about 560 by 260 pixels on a small screen.
    Details,
    /// The right side.
    Text,
};

enum class Menu { File, Edit, Material, Go, View, Game, Window, Help };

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
    /// False for a panel that stays closed until `showPanel` or the Window menu opens it.
    bool open = true;
    /// Shows the panel and gives it the focus.
    QKeySequence shortcut;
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

    void setViewport(QWidget* viewport);
    QDockWidget* addPanel(const Panel& panel);
    void showPanel(PanelId id, bool focus = false);
    void resetLayout();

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
    /// Now and then, and before the window closes: write what should come back at the next start to `settings()`.
    void savingSession();
    /// The last session's game is open again, with its material and level: read the rest from `settings()`.
    void sessionRestored();

private:
    struct Dock {
        QDockWidget* dock = nullptr;
        Area area = Area::Details;
        bool open = true;
    };

    void updateTitleBars();

    QSettings& m_settings;
    Workspace* m_workspace;
    ImageThumbnails* m_imageThumbnails;
    std::map<Menu, QMenu*> m_menus;
    std::vector<Dock> m_docks;
    QToolBar* m_quickActions;
    NoticeStack* m_notices;
};

}  // namespace lacquer
