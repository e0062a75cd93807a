#pragma once

#include <QListWidget>

namespace lacquer {

class SceneEditor;
enum class ObjectKind;

QIcon iconOfKind(ObjectKind kind);

/// A row for the scene itself, and one for each object, whose box shows or hides it.
class SceneList : public QListWidget {
    Q_OBJECT

public:
    SceneList(SceneEditor& editor, QWidget* parent);

    /// The text of the first row.
    void setTitle(const QString& title);

private:
    void refresh();
    void takeEdit(const QListWidgetItem* edited);

    SceneEditor& m_editor;
    bool m_refreshing = false;
};

}  // namespace lacquer
