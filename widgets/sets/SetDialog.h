#pragma once

#include "core/jobs/sets/Proposals.h"
#include "widgets/common/Dialogs.h"

class QComboBox;
class QTreeView;

namespace lacquer {

class SetModel;
class Workspace;

/// The table of proposed materials. It writes nothing.
class SetDialog : public FormDialog {
    Q_OBJECT

public:
    /// `folder` is what the materials' names start with.
    SetDialog(Workspace& workspace, ProposedSet set, const QString& folder, QWidget* parent);

    const SetModel& model() const { return *m_model; }
    QString folder() const;

private:
    void addTable();
    void addRowCommands();
    QList<int> selectedRows() const;
    void selectRow(int row);
    void followSelection();
    void describePlan();

    SetModel* m_model;
    QLineEdit* m_folder;
    QTreeView* m_table;
    QComboBox* m_kind;
    QAction* m_join = nullptr;
    QAction* m_separate = nullptr;
};

}  // namespace lacquer
