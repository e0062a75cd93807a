#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace lacquer {

class ProblemStore;
class Saver;
class Shell;
class TextEditor;
class TextPanel;

/// Adds the text panel to the shell, with the commands that act on its editor.
class TextCommands : public QObject {
    Q_OBJECT

public:
    TextCommands(Shell& shell, Saver& saver, ProblemStore& problems);

private:
    QAction* add(const char* name, const QString& text, const char* icon, const QKeySequence& shortcut,
                 const std::function<void(TextEditor&)>& run);
    void addEditCommands();
    void addGoCommands();
    void addFixes(QMenu& menu, TextEditor& editor);
    void showFixes(TextEditor& editor);
    void showContextMenu(TextEditor& editor, QPoint point);
    void format(TextEditor& editor);
    void goToLine(TextEditor& editor);
    void goToProblem(TextEditor& editor, bool backwards);

    Shell& m_shell;
    ProblemStore& m_problems;
    TextPanel* m_panel;
};

}  // namespace lacquer
