#pragma once

#include "core/editing/text/Highlight.h"
#include "core/editing/text/NumberDrag.h"
#include "widgets/model/Document.h"

#include <QPoint>

class QMouseEvent;

namespace lacquer {

class ProblemStore;
class Shell;
class TextEditor;

/// What the mouse does in the text: hover, dragging a number, Ctrl+click on a name, a click on a colour.
class EditorPointer : public QObject {
    Q_OBJECT

public:
    EditorPointer(Shell& shell, ProblemStore& problems, TextEditor& editor);

    /// Shows help for the text at that point of the viewport.
    void hover(QPoint point);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Drag {
        DraggableNumber number;
        /// The number's text as it is now.
        Span span;
        int startX = 0;
        Gesture gesture = Gesture::None;
        SourcePointer source;
    };

    bool press(const QMouseEvent& event);
    bool move(const QMouseEvent& event);
    void dragTo(int steps);
    void pickColor(const Swatch& swatch);
    std::optional<DraggableNumber> numberUnder(const QMouseEvent& event) const;
    std::optional<Swatch> swatchUnder(QPoint point) const;
    QString hoverText(std::uint32_t offset);

    Shell& m_shell;
    ProblemStore& m_problems;
    TextEditor& m_editor;
    Document& m_document;
    std::optional<Drag> m_drag;
    /// Where a tooltip waits for its image.
    std::optional<QPoint> m_waitingHover;
};

}  // namespace lacquer
