#include "widgets/inspector/CodeView.h"

#include "widgets/editor/LineStyler.h"
#include "widgets/model/DecodedText.h"

#include <QScrollBar>
#include <QTextBlock>

#include <algorithm>

namespace lacquer {
namespace {

void insertInTone(QTextCursor& cursor, const QString& text, Tone tone) {
    QTextCharFormat format;
    format.setForeground(themeColor(tone));
    cursor.insertText(text, format);
}

void insertHighlighted(QTextCursor& cursor, const CodeLine& line, std::optional<Encoding> named) {
    const Encoding encoding = encodingOf(line.source->text(), named);
    constexpr std::uint32_t longestLine = 2000;
    const Span shown{line.span.begin, std::min(line.span.end, line.span.begin + longestLine)};
    std::uint32_t at = shown.begin;
    const auto insertUpTo = [&](std::uint32_t end, Tone tone) {
        end = std::clamp(end, at, shown.end);
        insertInTone(cursor, toQString(Span{std::exchange(at, end), end}.in(line.source->text()), encoding), tone);
    };
    for (const Highlight& highlight : highlightsIn(*line.source, shown)) {
        insertUpTo(highlight.span.begin, Tone::Text);
        insertUpTo(highlight.span.end, toneOfRole(highlight.role));
    }
    insertUpTo(shown.end, Tone::Text);
}

}  // namespace

CodeView::CodeView(const char* name, const QString& accessibleName, QWidget* parent) : QPlainTextEdit{parent} {
    setObjectName(QLatin1String{name});
    setAccessibleName(accessibleName);
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setFrameShape(NoFrame);

    setFont(codeFont());
    setTabStopDistance(fontMetrics().horizontalAdvance(u' ') * 2);
    setMinimumSize(60, 40);
}

void CodeView::setLines(const std::vector<CodeLine>& lines, std::optional<Encoding> named) {
    constexpr std::size_t mostLines = 2000;
    const int topLine = firstVisibleBlock().blockNumber();
    clear();
    QTextCursor cursor{document()};
    cursor.beginEditBlock();
    for (std::size_t i = 0; i < std::min(lines.size(), mostLines); ++i) {
        if (i > 0)
            cursor.insertBlock();
        QTextBlockFormat block;
        if (lines[i].tone)
            block.setBackground(themeTint(*lines[i].tone, 0.14F));
        cursor.setBlockFormat(block);
        insertInTone(cursor, lines[i].mark, lines[i].tone.value_or(Tone::Quiet));
        insertHighlighted(cursor, lines[i], named);
    }
    if (lines.size() > mostLines)
        insertInTone(cursor, QStringLiteral("\n\u2026"), Tone::Quiet);
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
    scrollToLine(std::min(topLine, blockCount() - 1));
}

void CodeView::scrollToLine(int line) {
    // The scroll bar counts wrapped lines, which are known only for blocks that have been laid out.
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        blockBoundingRect(block);
    verticalScrollBar()->setValue(document()->findBlockByNumber(line).firstLineNumber());
}

}  // namespace lacquer
