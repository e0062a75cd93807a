#pragma once

#include <QObject>

class QAction;
class QMenu;
class QToolBar;
class QToolButton;

namespace lacquer {

class Shell;
class ViewState;
enum class PreviewShape;

/// Chooses what the material is shown on: a shape, a scene or a level, and the place in the level.
class SubjectActions : public QObject {
    Q_OBJECT

public:
    SubjectActions(Shell& shell, ViewState& state, QToolBar& bar);

    QAction* openLevel() const { return m_openLevel; }
    /// Their shortcuts are single keys, which count only in the widget that gets them.
    const QList<QAction*>& cameraActions() const { return m_cameraActions; }

private:
    static QString titleOf(PreviewShape shape);
    void addShapes();
    void askForLevel();
    void refresh();

    Shell& m_shell;
    ViewState& m_state;
    QMenu* m_menu;
    QToolButton* m_button;
    QAction* m_automatic = nullptr;
    QAction* m_ownScene = nullptr;
    QList<QAction*> m_shapes;
    QAction* m_openLevel;
    QAction* m_closeLevel;
    QAction* m_spawnLabel;
    QList<QAction*> m_cameraActions;
    QList<QAction*> m_levelActions;
};

}  // namespace lacquer
