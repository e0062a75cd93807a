#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace lacquer {

class Opener;
class Saver;
class Shell;
class ViewState;

/// The menu that starts, opens and saves scenes.
class SceneCommands : public QObject {
    Q_OBJECT

public:
    SceneCommands(Shell& shell, ViewState& view, Opener& opener, Saver& saver, QObject* parent);

    QMenu* menu() const { return m_menu; }
    QAction* saveAction() const { return m_save; }
    /// The ways to a first scene.
    const QList<QAction*>& startActions() const { return m_startActions; }

private:
    void askWhatToOpen();
    void askForFile();

    Shell& m_shell;
    Opener& m_opener;
    QMenu* m_menu;
    QAction* m_save;
    QList<QAction*> m_startActions;
};

}  // namespace lacquer
