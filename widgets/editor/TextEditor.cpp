#include "widgets/editor/TextEditor.h"

#include "core/editing/text/NumberDrag.h"
#include "core/editing/text/Typing.h"
#include "core/host/DiskFile.h"
#include "widgets/common/Theme.h"
#include "widgets/editor/CompletionPopup.h"
#include "widgets/editor/EditorPointer.h"
#include "widgets/editor/Gutter.h"
#include "widgets/editor/LineStyler.h"
#include "widgets/model/Workspace.h"
#include "widgets/problems/ProblemStore.h"
#include "widgets/shell/Shell.h"

#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QUndoStack>
#include <QUrl>

namespace lacquer {
namespace {

constexpr int tabColumns = 4;
/// Qt slows down with each extra selection.
constexpr std::size_t mostDecorations = 1000;

QTextEdit::ExtraSelection tinted(const QTextCursor& cursor, const QColor& color) {
    QTextEdit::ExtraSelection selection{cursor, {}};
    selection.format.setBackground(color);
    return selection;
}

}  // namespace

TextEditor::TextEditor(Shell& shell, ProblemStore& problems, Document& document, QWidget* parent)
    : QPlainTextEdit{parent}, m_workspace{shell.workspace()}, m_problems{problems}, m_document{document},
      m_gutter{new Gutter{*this}}, m_completion{new CompletionPopup{shell, *this}} {
    setDocument(&document.text());
    setFrameShape(NoFrame);
    setLineWrapMode(NoWrap);
    setContextMenuPolicy(Qt::CustomContextMenu);
    setAccessibleName(tr("Text of %1").arg(document.fileName()));
    setAccessibleDescription(tr("Press Escape, then Tab, to leave the text."));
    new EditorPointer{shell, problems, *this};
    pullCaret();

    connect(&document, &Document::changed, this, &TextEditor::followDocument);
    connect(&document, &Document::caretMoved, this, &TextEditor::pullCaret);
    connect(&document, &Document::steppedThroughHistory, this, &QPlainTextEdit::ensureCursorVisible);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &TextEditor::pushCaret);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &TextEditor::layOutGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter,
            [this](const QRect& rect, int) { m_gutter->update(0, rect.y(), m_gutter->width(), rect.height()); });
    connect(&problems, &ProblemStore::fileChecked, this, &TextEditor::markProblems);
    for (const auto signal : {&Workspace::gameChanged, &Workspace::settingsChanged}) {
        connect(&m_workspace, signal, this, [this] {
            ++m_styleRevision;
            viewport()->update();
        });
    }
    markProblems();
}

std::vector<TextEditor::Row> TextEditor::visibleRows() const {
    std::vector<Row> rows;
    QTextBlock block = firstVisibleBlock();
    QPointF corner = blockBoundingGeometry(block).translated(contentOffset()).topLeft();
    for (; block.isValid() && corner.y() < viewport()->height(); block = block.next()) {
        const qreal height = blockBoundingRect(block).height();
        const QTextLine line = block.layout()->lineAt(0);
        const QSizeF size = line.isValid() ? QSizeF{line.naturalTextRect().right(), line.height()} : QSizeF{0, height};
        rows.push_back({block, QRectF{corner, size}.toRect()});
        corner.ry() += height;
    }
    return rows;
}

Span TextEditor::spanOf(const QTextBlock& block) const {
    return {m_document.offsetOf(block.position()), m_document.offsetOf(block.position() + block.length() - 1)};
}

Span TextEditor::selectedSpan() const {
    return {m_document.offsetOf(textCursor().selectionStart()), m_document.offsetOf(textCursor().selectionEnd())};
}

QTextCursor TextEditor::cursorFor(Span span) const {
    QTextCursor cursor{document()};
    cursor.setPosition(m_document.positionOf(span.begin));
    cursor.setPosition(m_document.positionOf(span.end), QTextCursor::KeepAnchor);
    return cursor;
}

std::optional<std::uint32_t> TextEditor::offsetAt(QPoint point) const {
    const QTextCursor cursor = cursorForPosition(point);
    const QRect caret = cursorRect(cursor);
    const bool before = point.x() < caret.left();
    if (point.y() > caret.bottom() || (before ? cursor.atBlockStart() : cursor.atBlockEnd()))
        return std::nullopt;
    return m_document.offsetOf(cursor.position() - (before ? 1 : 0));
}

void TextEditor::selectSpan(Span span) {
    scrollTo(span);
    setTextCursor(cursorFor(span));
}

void TextEditor::scrollTo(Span span) {
    if (!isVisible()) {
        m_pendingScroll = span;
        return;
    }
    const int first = document()->findBlock(m_document.positionOf(span.begin)).firstLineNumber();
    const int last = document()->findBlock(m_document.positionOf(span.end)).firstLineNumber();
    QScrollBar& bar = *verticalScrollBar();
    if (first <= bar.value() || last >= bar.value() + bar.pageStep() - 1)
        bar.setValue(first - std::max(2, (bar.pageStep() - (last - first)) / 3));
    horizontalScrollBar()->setValue(0);
    if (cursorRect().right() > viewport()->width())
        ensureCursorVisible();
}

void TextEditor::setSearchMatches(std::vector<Span> matches) {
    m_matches = std::move(matches);
    m_matches.resize(std::min(m_matches.size(), mostDecorations));
    decorate();
}

void TextEditor::setZoom(int points) {
    QFont font = codeFont();
    font.setPointSizeF(std::max(5.0, font.pointSizeF() + points));
    setFont(font);
    document()->setDefaultFont(font);
    setTabStopDistance(QFontMetricsF{font}.horizontalAdvance(u' ') * tabColumns);
    layOutGutter();
}

void TextEditor::followDocument(bool typed) {
    m_matches.clear();
    if (typed)
        m_document.setCaret(m_document.offsetOf(textCursor().position()));
    else
        pullCaret();
    decorate();
}

void TextEditor::pushCaret() {
    if (m_document.isChanging())
        return;
    if (m_document.positionOf(m_document.caret()) != textCursor().position())
        m_document.setCaret(m_document.offsetOf(textCursor().position()));
    decorate();
}

void TextEditor::pullCaret() {
    if (m_document.positionOf(m_document.caret()) != textCursor().position())
        setTextCursor(cursorFor({m_document.caret(), m_document.caret()}));
}

void TextEditor::markProblems() {
    const FileProblems* problems = m_problems.find(m_document.source());
    if (problems == nullptr)
        return;
    m_marks.clear();
    for (const Diagnostic& problem : problems->diagnostics) {
        if (m_marks.size() == mostDecorations)
            break;
        QTextCursor cursor = cursorFor(problem.span);
        if (!cursor.hasSelection())
            cursor.movePosition(cursor.atBlockStart() ? QTextCursor::EndOfWord : QTextCursor::Left,
                                QTextCursor::KeepAnchor);
        m_marks.push_back({cursor, problem.severity});
    }
    // The worst is drawn last.
    std::ranges::stable_sort(m_marks, std::greater{}, &Mark::severity);
    decorate();
}

void TextEditor::decorate() {
    QList<QTextEdit::ExtraSelection> selections{tinted(textCursor(), themeTint(Tone::Text, 0.055F))};
    selections.first().cursor.clearSelection();
    selections.first().format.setProperty(QTextFormat::FullWidthSelection, true);
    for (const Span match : m_matches)
        selections << tinted(cursorFor(match), themeTint(Tone::Warning, 0.28F));
    if (const auto match = matchBrace(*m_document.source(), m_document.caret())) {
        selections << tinted(cursorFor(match->brace), themeTint(match->partner ? Tone::Hint : Tone::Error, 0.35F));
        if (match->partner)
            selections << tinted(cursorFor(*match->partner), themeTint(Tone::Hint, 0.35F));
    }
    for (const Mark& mark : m_marks) {
        QTextEdit::ExtraSelection selection{mark.cursor, {}};
        selection.format.setUnderlineStyle(mark.severity == Severity::Hint ? QTextCharFormat::DotLine
                                                                           : QTextCharFormat::WaveUnderline);
        selection.format.setUnderlineColor(themeColor(toneOf(mark.severity)));
        selections << selection;
    }
    setExtraSelections(selections);
    m_gutter->update();
}

void TextEditor::layOutGutter() {
    const int width = m_gutter->sizeHint().width();
    if (viewportMargins().left() != width)
        setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(0, 0, width, height());
}

void TextEditor::styleVisibleLines() {
    if (m_document.isChanging())
        return;
    LineStyler styler{m_workspace, m_document};
    for (Row& row : visibleRows()) {
        QTextLayout& layout = *row.block.layout();
        if (row.block.userState() == m_styleRevision || !layout.preeditAreaText().isEmpty())
            continue;
        row.block.setUserState(m_styleRevision);
        if (const auto formats = styler.formatsOf(spanOf(row.block)); formats != layout.formats()) {
            layout.setFormats(formats);
            document()->markContentsDirty(row.block.position(), row.block.length());
        }
    }
}

bool TextEditor::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        ++m_styleRevision;
        decorate();
    }
    if (event->type() == QEvent::FocusOut)
        setTabChangesFocus(false);
    const bool handled = QPlainTextEdit::event(event);
    if (event->type() == QEvent::Show && m_pendingScroll) {
        // The layout that shows this editor has yet to size it.
        QTimer::singleShot(0, this, [this] {
            if (const auto span = std::exchange(m_pendingScroll, {}))
                scrollTo(*span);
        });
    }
    return handled;
}

void TextEditor::paintEvent(QPaintEvent* event) {
    styleVisibleLines();
    QPlainTextEdit::paintEvent(event);
    QPainter painter{viewport()};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(themeColor(Tone::Quiet));
    for (const auto& [swatch, rect] : visibleSwatches(*this)) {
        painter.setBrush(colorOf(swatch));
        painter.drawRoundedRect(QRectF{rect}.adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
    }
}

void TextEditor::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    layOutGutter();
}

void TextEditor::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool plain = !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (m_completion->takeKey(*event))
        return;
    if (key != Qt::Key_Shift)
        setTabChangesFocus(key == Qt::Key_Escape);
    const bool severalLines = textCursor().selectedText().contains(QChar::ParagraphSeparator);
    if (event->matches(QKeySequence::Undo)) {
        m_document.undoStack().undo();
    } else if (event->matches(QKeySequence::Redo)) {
        m_document.undoStack().redo();
    } else if (plain && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        breakLine();
    } else if (plain && (key == Qt::Key_Backtab || (key == Qt::Key_Tab && severalLines))) {
        shiftLines(key == Qt::Key_Backtab);
    } else if (plain && key == Qt::Key_Tab) {
        insertPlainText(toQString(indentUnit(*m_document.source())));
    } else if (plain && key == Qt::Key_Home) {
        moveToLineStart(event->modifiers().testFlag(Qt::ShiftModifier));
    } else {
        const SourcePointer before = m_document.source();
        QPlainTextEdit::keyPressEvent(event);
        if (event->text() == u"{" || event->text() == u"}") {
            const std::uint32_t caret = m_document.caret();
            if (m_document.apply(pairBraceAfterTyping(*m_document.source(), caret), tr("Indent"),
                                 m_document.typingGesture()))
                setTextCursor(cursorFor({caret, caret}));
        }
        if (event->text() == u"}" || event->text() == u"]")
            m_document.apply(reindentAfterTyping(*m_document.source(), m_document.caret()), tr("Indent"),
                             m_document.typingGesture());
        if (before != m_document.source())
            m_completion->followTyping(event->text());
    }
}

void TextEditor::breakLine() {
    const std::string indent = indentForNewLine(*m_document.source(), selectedSpan().begin);
    insertPlainText(u'\n' + toQString(indent));
    ensureCursorVisible();
}

void TextEditor::shiftLines(bool outwards) {
    const QTextCursor cursor = textCursor();
    const int end = cursor.selectionEnd() - (cursor.hasSelection() ? 1 : 0);
    const std::string unit = indentUnit(*m_document.source());
    const QTextBlock first = document()->findBlock(cursor.selectionStart());
    const int firstLine = first.blockNumber();
    const int lastLine = document()->findBlock(end).blockNumber();
    TextEdit edit;
    for (QTextBlock block = first; block.isValid() && block.position() <= end; block = block.next()) {
        const Span span = spanOf(block);
        const std::string_view line = span.in(m_document.bytes());
        const std::size_t most = unit == "\t" ? tabColumns : unit.size();
        const std::size_t white =
            line.starts_with('\t') ? 1 : std::min({line.find_first_not_of(' '), line.size(), most});
        if (outwards)
            edit.push_back({{span.begin, span.begin + static_cast<std::uint32_t>(white)}, {}});
        else if (!line.empty())
            edit.push_back({{span.begin, span.begin}, unit});
    }
    const bool hadSelection = cursor.hasSelection();
    if (m_document.apply(edit, outwards ? tr("Unindent") : tr("Indent")) && hadSelection) {
        setTextCursor(cursorFor({spanOf(document()->findBlockByNumber(firstLine)).begin,
                                 spanOf(document()->findBlockByNumber(lastLine)).end}));
    }
}

void TextEditor::moveToLineStart(bool extend) {
    QTextCursor cursor = textCursor();
    const QString line = cursor.block().text();
    const auto indent =
        static_cast<int>(std::ranges::find_if_not(line, [](QChar c) { return c.isSpace(); }) - line.begin());
    cursor.setPosition(cursor.block().position() + (cursor.positionInBlock() == indent ? 0 : indent),
                       extend ? QTextCursor::KeepAnchor : QTextCursor::MoveAnchor);
    setTextCursor(cursor);
}

void TextEditor::complete() {
    m_completion->open();
}

void TextEditor::toggleComment() {
    const Span selected = selectedSpan();
    const std::size_t tail = m_document.bytes().size() - selected.end;
    const Span firstLine = spanOf(document()->findBlock(textCursor().selectionStart()));
    if (m_document.apply(lacquer::toggleComment(*m_document.source(), selected), tr("Toggle Comment")) &&
        !selected.empty())
        setTextCursor(cursorFor({firstLine.begin, static_cast<std::uint32_t>(m_document.bytes().size() - tail)}));
}

void TextEditor::nudgeNumber(int steps) {
    if (const auto number = numberAt(*m_document.source(), m_document.caret()))
        m_document.apply({{number->span, draggedText(*number, steps)}}, tr("Change Number"));
}

bool TextEditor::canInsertFromMimeData(const QMimeData* source) const {
    // A dropped file is the window's to open.
    return source->hasText() && !std::ranges::any_of(source->urls(), &QUrl::isLocalFile);
}

void TextEditor::insertFromMimeData(const QMimeData* source) {
    insertPlainText(source->text().replace(QStringLiteral("\r\n"), QStringLiteral("\n")).replace(u'\r', u'\n'));
    ensureCursorVisible();
}

}  // namespace lacquer
