#pragma once

#include "core/material/Diagnostic.h"

#include <QPlainTextEdit>
#include <QTextBlock>

namespace lacquer {

class CompletionPopup;
class Document;
class Gutter;
class ProblemStore;
class Shell;
class Workspace;

/// The text of one document, with highlighting, line numbers and its problems marked in place.
class TextEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    /// A problem's place. The cursor follows edits until the file has been checked again.
    struct Mark {
        QTextCursor cursor;
        Severity severity = Severity::Error;
    };

    /// A line on the screen.
    struct Row {
        QTextBlock block;
        QRect rect;
    };

    TextEditor(Shell& shell, ProblemStore& problems, Document& document, QWidget* parent);

    Document& file() const { return m_document; }
    const std::vector<Mark>& marks() const { return m_marks; }
    /// In the viewport's coordinates.
    std::vector<Row> visibleRows() const;

    Span spanOf(const QTextBlock& block) const;
    Span selectedSpan() const;
    QTextCursor cursorFor(Span span) const;
    /// The offset of the character under the point, if there is one.
    std::optional<std::uint32_t> offsetAt(QPoint point) const;

    void selectSpan(Span span);
    /// Scrolls as little as it can to show the span, or its start if it is too long.
    void scrollTo(Span span);
    void setSearchMatches(std::vector<Span> matches);
    void setZoom(int points);

    void complete();
    void toggleComment();
    /// Adds steps to the number at the caret.
    void nudgeNumber(int steps);

signals:
    /// The gutter's mark on the caret's line was clicked.
    void fixRequested();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;
    bool canInsertFromMimeData(const QMimeData* source) const override;

private:
    void followDocument(bool typed);
    void pushCaret();
    void pullCaret();
    void markProblems();
    void decorate();
    void layOutGutter();
    void styleVisibleLines();
    void breakLine();
    void shiftLines(bool outwards);
    void moveToLineStart(bool extend);

    Workspace& m_workspace;
    ProblemStore& m_problems;
    Document& m_document;
    Gutter* m_gutter;
    CompletionPopup* m_completion;
    std::vector<Mark> m_marks;
    std::vector<Span> m_matches;
    /// A line is styled if its user state equals this.
    int m_styleRevision = 0;
    /// What to show once the editor has its size.
    std::optional<Span> m_pendingScroll;
};

}  // namespace lacquer
