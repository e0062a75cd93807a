#pragma once

#include "core/editing/text/Completion.h"

#include <QFrame>

class QLabel;
class QListWidget;

namespace lacquer {

class Shell;
class TextEditor;

/// What may be written at the caret. It lies over the editor and never takes the focus, so typing goes on.
class CompletionPopup : public QFrame {
    Q_OBJECT

public:
    CompletionPopup(Shell& shell, TextEditor& editor);

    /// At the user's request: it offers everything, also where no word is begun.
    void open();
    /// Call it after a key changed the text.
    void followTyping(const QString& typed);
    /// True if the key was the popup's.
    bool takeKey(QKeyEvent& event);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void place();
    void showPictures();
    void accept();
    bool entersChoice() const;

    Shell& m_shell;
    TextEditor& m_editor;
    QListWidget* m_list;
    QLabel* m_help;
    Completions m_completions;
    SourcePointer m_source;
    /// Whether the user asked for the list or moved in it.
    bool m_wanted = false;
};

}  // namespace lacquer
