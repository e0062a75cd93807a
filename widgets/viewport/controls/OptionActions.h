#pragma once

#include <QObject>

#include <functional>

class QAction;
class QMenu;
class QToolBar;

namespace lacquer {

class Shell;
class ViewState;
class ViewSurface;
struct PlayerSettings;
struct ViewOptions;

/// The view modes, a player's settings, lights and colours, and the back end.
class OptionActions : public QObject {
    Q_OBJECT

public:
    OptionActions(Shell& shell, ViewState& state, ViewSurface& surface, QToolBar& bar, QMenu& sideBySide);

private:
    /// A checkable action that shows `isOn()` after every change.
    QAction* addToggle(QMenu& menu, const std::string& name, const QString& text, std::function<bool()> isOn,
                       const std::function<void(bool)>& set);
    QAction* addOption(QMenu& menu, const char* name, const QString& text, bool ViewOptions::* option);
    template <typename Value>
    QAction* addSetting(QMenu& menu, const std::string& name, const QString& text, Value PlayerSettings::* setting,
                        Value on, Value off);
    QMenu* makeModeMenu(QWidget* parent);
    QMenu* makePlayerMenu(QWidget* parent);
    QMenu* makeContentsMenu(QWidget* parent);
    QMenu* makeBackendMenu(QWidget* parent);
    void addLightStyles(QMenu& menu);
    void askForEntityColor();
    void askForLightColor();
    void refresh();

    ViewState& m_state;
    ViewSurface& m_surface;
    QAction* m_overbright = nullptr;
    QAction* m_lights = nullptr;
    /// A scene has lights and colours of its own.
    QList<QAction*> m_notInScenes;
    std::vector<std::pair<QAction*, std::function<bool()>>> m_toggles;
};

}  // namespace lacquer
