#pragma once

#include <QObject>

#include <functional>

class QAction;
class QMenu;

namespace lacquer {

class SceneList;
class ViewState;
enum class ObjectKind;
struct SceneState;

/// Adds a scene's objects, and acts on the selected one.
class ObjectCommands : public QObject {
    Q_OBJECT

public:
    ObjectCommands(ViewState& view, SceneList& list);

    QMenu* addMenu() const { return m_addMenu; }
    QList<QAction*> objectActions() const { return m_objectActions; }
    /// Those of them that deserve a button.
    const QList<QAction*>& barActions() const { return m_barActions; }

private:
    static QString titleOf(ObjectKind kind);
    void add(ObjectKind kind, const std::string& file = {});
    /// `label` has a place for the object's name.
    void changeSelected(const QString& label, const std::function<void(SceneState&)>& edit);
    void lookAtSelected();
    void refresh();

    ViewState& m_view;
    SceneList& m_list;
    QMenu* m_addMenu;
    QAction* m_earlier;
    QAction* m_later;
    QList<QAction*> m_objectActions;
    QList<QAction*> m_barActions;
};

}  // namespace lacquer
