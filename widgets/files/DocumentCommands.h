#pragma once

#include <QUndoGroup>

namespace lacquer {

class Saver;
class Shell;

/// Save, close, undo and redo for the selected document, and the window's title.
class DocumentCommands : public QObject {
    Q_OBJECT

public:
    DocumentCommands(Shell& shell, Saver& saver);

private:
    void refresh();

    Shell& m_shell;
    QUndoGroup m_history;
    QList<QAction*> m_needDocument;
};

}  // namespace lacquer
