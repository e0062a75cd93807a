#include "widgets/editor/Gutter.h"

#include "widgets/common/Theme.h"
#include "widgets/editor/TextEditor.h"
#include "widgets/model/Document.h"

#include <QMouseEvent>
#include <QPainter>

#include <map>

namespace lacquer {
namespace {

constexpr int markColumn = 18;
constexpr int barColumn = 8;

std::map<int, Severity> worstByLine(const TextEditor& editor) {
    std::map<int, Severity> lines;
    for (const TextEditor::Mark& mark : editor.marks())
        lines[editor.document()->findBlock(mark.cursor.selectionStart()).blockNumber()] = mark.severity;
    return lines;
}

}  // namespace

Gutter::Gutter(TextEditor& editor) : QWidget{&editor}, m_editor{editor} {}

QSize Gutter::sizeHint() const {
    const auto digits = static_cast<int>(std::max<qsizetype>(2, QString::number(m_editor.blockCount()).size()));
    return {markColumn + digits * m_editor.fontMetrics().horizontalAdvance(u'9') + barColumn, 0};
}

void Gutter::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    painter.fillRect(rect(), palette().base());
    painter.setFont(m_editor.font());
    const Document& document = m_editor.file();
    std::vector<std::pair<Span, QColor>> bars;
    if (const int index = document.source()->definitionNear(document.caret()); index >= 0) {
        const DefinitionOutline& outline = DefinitionRef{document.source(), index}.outline();
        bars.emplace_back(outline.span, themeTint(Tone::Accent, 0.35F));
        if (const int stage = document.source()->stageAt(index, document.caret()); stage >= 0)
            bars.emplace_back(outline.stages[static_cast<std::size_t>(stage)], themeColor(Tone::Accent));
    }
    const auto problems = worstByLine(m_editor);
    const int caretLine = m_editor.textCursor().blockNumber();
    for (const auto& [block, row] : m_editor.visibleRows()) {
        const int line = block.blockNumber();
        painter.setPen(line == caretLine ? themeColor(Tone::Text) : themeTint(Tone::Quiet, 0.75F));
        painter.drawText(QRect{0, row.top(), width() - barColumn, row.height()}, Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(line + 1));
        if (const auto problem = problems.find(line); problem != problems.end())
            severityIcon(problem->second).paint(&painter, QRect{3, row.center().y() - 6, 13, 13});
        const Span span = m_editor.spanOf(block);
        for (const auto& [extent, color] : bars) {
            if (span.end >= extent.begin && span.begin < extent.end)
                painter.fillRect(QRect{width() - 3, row.top(), 2, row.height() + 1}, color);
        }
    }
}

void Gutter::mousePressEvent(QMouseEvent* event) {
    QTextCursor cursor = m_editor.cursorForPosition({0, event->pos().y()});
    const bool onMark = event->pos().x() < markColumn && worstByLine(m_editor).contains(cursor.blockNumber());
    cursor.movePosition(QTextCursor::StartOfBlock);
    if (!onMark)
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    m_editor.setTextCursor(cursor);
    m_editor.setFocus();
    if (onMark)
        emit m_editor.fixRequested();
}

}  // namespace lacquer
