#pragma once

#include <QWidget>

#include <map>

class QLabel;
class QStackedWidget;
class QTabBar;

namespace lacquer {

class Document;
class EmptyState;
class FindBar;
class ProblemBanner;
class ProblemStore;
class Saver;
class Shell;
class TextEditor;
class Workspace;

/// A tab and an editor for each open document.
class TextPanel : public QWidget {
    Q_OBJECT

public:
    TextPanel(Shell& shell, Saver& saver, ProblemStore& problems);

    /// Of the selected document; null while there is none, or an image is selected.
    TextEditor* editor() const { return m_current; }
    FindBar& findBar() const { return *m_findBar; }
    /// Makes the text larger or smaller by so many points, for good.
    void zoomBy(int points);
    void selectNextTab(int step);

signals:
    void editorMade(lacquer::TextEditor* editor);
    void editorChanged();

private:
    void addTab(Document* document);
    void removeTab(Document* document);
    void labelTabs();
    void labelTab(int tab);
    void followSelection();
    void showEmptyState();
    void showCaret();
    Document* documentAt(int tab) const;
    int tabOf(const Document* document) const;
    TextEditor& editorFor(Document& document);

    Shell& m_shell;
    Workspace& m_workspace;
    ProblemStore& m_problems;
    QTabBar* m_tabs;
    QStackedWidget* m_stack;
    FindBar* m_findBar;
    ProblemBanner* m_problemBanner;
    EmptyState* m_noFile;
    EmptyState* m_noScript;
    QLabel* m_caretLabel;
    std::map<const Document*, TextEditor*> m_editors;
    TextEditor* m_current = nullptr;
};

}  // namespace lacquer
