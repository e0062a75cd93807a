#pragma once

#include "widgets/model/Tasks.h"
#include "widgets/search/Search.h"

#include <QStandardItemModel>
#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QListView;

namespace lacquer {

class EmptyState;
class SearchField;
class Shell;
class Workspace;
struct Replacements;

/// Find and replace in every script of the game. It adds itself to the shell.
class GameSearchPanel : public QWidget {
    Q_OBJECT

public:
    explicit GameSearchPanel(Shell& shell);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void search();
    void showMatches(const std::vector<FileMatches>& files);
    void replaceAll();
    void offerReplacements(const Replacements& replacements);

    Shell& m_shell;
    Workspace& m_workspace;
    QStandardItemModel m_model;
    SearchField* m_field;
    QLineEdit* m_replacement;
    QLabel* m_count;
    QListView* m_list;
    EmptyState* m_empty;
    QAction* m_replaceAll;
    std::vector<std::pair<SourcePointer, Span>> m_rows;
    QTimer m_delay;
    Task m_searching;
    Task m_replacing;
};

}  // namespace lacquer
