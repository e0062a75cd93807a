#pragma once

#include "widgets/problems/ProblemListModel.h"

#include <QWidget>

#include <array>

class QLineEdit;
class QListView;
class QMenu;
class QToolButton;

namespace lacquer {

class EmptyState;
class ProblemStore;
class Shell;
class Workspace;

/// The problems of the whole game, with their fixes. It adds itself to the shell, and its counts to the status bar.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    ProblemsPanel(Shell& shell, ProblemStore& store);

private:
    QWidget* makeToolRow();
    void addCommands();
    void refresh();
    void showCounts();
    bool passesFilter(const Problem& problem) const;
    void fillProblemMenu(QMenu& menu);
    void chooseChecks();

    Shell& m_shell;
    Workspace& m_workspace;
    ProblemStore& m_store;
    ProblemListModel m_model;
    /// By severity.
    std::array<int, 3> m_counts{};
    QListView* m_list;
    QLineEdit* m_filter;
    EmptyState* m_empty;
    /// By severity.
    std::array<QAction*, 3> m_shown{};
    std::array<QToolButton*, 2> m_statusCounts{};
    QAction* m_thisFile = nullptr;
    QAction* m_fix = nullptr;
    QAction* m_checks = nullptr;
};

}  // namespace lacquer
