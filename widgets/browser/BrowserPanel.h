#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;
class QListView;
class QMenu;

namespace lacquer {

class EmptyState;
class MaterialListModel;
class Shell;
class Workspace;

/// The game's materials with their pictures, and a search field.
class BrowserPanel : public QWidget {
    Q_OBJECT

public:
    explicit BrowserPanel(Shell& shell);

    MaterialListModel& model() const { return *m_model; }
    void search(const QString& query);
    /// For the list's context menu. Their shortcuts work while the list has the focus.
    void addListActions(const QList<QAction*>& actions);
    void addToolAction(QAction* action);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QAction* makeFilterAction();
    void fillFilterMenu(QMenu& menu);
    void setGrid(bool grid);
    void choose();
    void followSelection(bool scroll);
    void describeResult();

    Shell& m_shell;
    Workspace& m_workspace;
    MaterialListModel* m_model;
    QLineEdit* m_search;
    QListView* m_list;
    QLabel* m_count;
    QWidget* m_footer;
    EmptyState* m_empty;
    bool m_following = false;
    /// Enter was pressed before the search had its answer.
    bool m_wantsFirst = false;
};

}  // namespace lacquer
