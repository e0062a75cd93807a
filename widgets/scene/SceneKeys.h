#pragma once

#include <QObject>

class QAction;
class QKeyEvent;
class QKeySequence;

namespace lacquer {

class Shell;
class ViewState;

/// Gives the action a key that counts only through `SceneKeys`, and names it in the tooltip.
QAction* withSceneKey(QAction* action, const QKeySequence& key);

/// While the focus is in the Scene panel, or in the viewport with a scene on show, the scene's keys come before the
/// window's, and Undo and Redo are the scene's.
class SceneKeys : public QObject {
public:
    struct Places {
        QWidget* panel = nullptr;
        QWidget* viewport = nullptr;
    };

    SceneKeys(Shell& shell, ViewState& view, Places places, QList<QAction*> actions, QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isAtWork(const QWidget* focus) const;
    QAction* actionFor(const QKeyEvent& event) const;
    void chooseHistory(bool ofScene);

    Shell& m_shell;
    ViewState& m_view;
    Places m_places;
    QList<QAction*> m_actions;
};

}  // namespace lacquer
