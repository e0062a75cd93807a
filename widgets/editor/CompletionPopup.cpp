#include "widgets/editor/CompletionPopup.h"

#include "core/host/DiskFile.h"
#include "widgets/common/Dialogs.h"
#include "widgets/common/Theme.h"
#include "widgets/editor/TextEditor.h"
#include "widgets/model/ImageThumbnails.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Shell.h"

#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QScrollBar>
#include <QVBoxLayout>

namespace lacquer {
namespace {

constexpr int mostCompletionRows = 8;

int rowsMovedBy(int key) {
    const int rows = key == Qt::Key_Up || key == Qt::Key_Down ? 1 : mostCompletionRows;
    return key == Qt::Key_Up || key == Qt::Key_PageUp ? -rows : rows;
}

QIcon completionIcon(CompletionKind kind) {
    switch (kind) {
    case CompletionKind::Keyword:
        return themeIcon("code", Tone::Keyword);
    case CompletionKind::Value:
        return themeIcon("list", Tone::Value);
    case CompletionKind::Folder:
        return themeIcon("folder", Tone::Quiet);
    case CompletionKind::Image:
        return themeIcon("image", Tone::Path);
    case CompletionKind::Video:
        return themeIcon("play", Tone::Path);
    case CompletionKind::Material:
        break;
    }
    return themeIcon("material", Tone::Accent);
}

}  // namespace

CompletionPopup::CompletionPopup(Shell& shell, TextEditor& editor)
    : QFrame{&editor}, m_shell{shell}, m_editor{editor}, m_list{new QListWidget{this}}, m_help{plainLabel({}, this)} {
    m_list->setObjectName("completions");
    m_list->setAccessibleName(tr("Completions"));
    m_list->setFrameShape(NoFrame);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_help->setFont(shell.font());
    m_help->setMargin(6);
    m_help->setAutoFillBackground(true);
    auto* column = new QVBoxLayout{this};
    column->setContentsMargins(1, 1, 1, 1);
    column->setSpacing(1);
    column->addWidget(m_list);
    column->addWidget(m_help);
    hide();

    editor.installEventFilter(this);
    connect(m_list, &QListWidget::itemClicked, this, &CompletionPopup::accept);
    connect(m_list, &QListWidget::currentRowChanged, this, &CompletionPopup::place);
    connect(m_list->verticalScrollBar(), &QScrollBar::valueChanged, this, &CompletionPopup::showPictures);
    connect(&shell.imageThumbnails(), &ImageThumbnails::ready, this, &CompletionPopup::showPictures);
    connect(editor.verticalScrollBar(), &QScrollBar::valueChanged, this, &QWidget::hide);
    connect(&editor.file(), &Document::steppedThroughHistory, this, &QWidget::hide);
    connect(&editor.file(), &Document::caretMoved, this, [this] {
        if (m_source == m_editor.file().source())
            hide();
    });
}

void CompletionPopup::open() {
    m_wanted = true;
    refresh();
}

void CompletionPopup::followTyping(const QString& typed) {
    const bool inWord = typed.size() == 1 && (typed[0].isLetterOrNumber() || QStringLiteral("_$/").contains(typed[0]));
    if (!isVisible() || typed == u" ")
        m_wanted = false;
    if (inWord || isVisible())
        refresh();
}

void CompletionPopup::refresh() {
    m_source = m_editor.file().source();
    m_list->clear();
    m_completions = completionsAt(*m_shell.workspace().game(), *m_source, m_editor.file().caret());
    auto& items = m_completions.items;
    const std::string_view word = m_completions.span.in(m_source->text());
    const bool done = items.size() == 1 && equalsIgnoringCase(items.front().text, word);
    const bool unasked = word.empty() || done || isNumber(word);
    if (items.empty() || (unasked && !m_wanted)) {
        hide();
        return;
    }
    const bool pictures =
        std::ranges::any_of(items, [](const CompletionItem& item) { return !item.imagePath.empty(); });
    m_list->setIconSize(pictures ? QSize{28, 28} : QSize{16, 18});
    for (const CompletionItem& item : items)
        new QListWidgetItem{completionIcon(item.kind), toQString(item.label), m_list};
    m_list->setCurrentRow(0);
    show();
    raise();
    place();
    showPictures();
}

void CompletionPopup::place() {
    if (m_list->currentRow() < 0)
        return;
    const CompletionItem& item = m_completions.items[static_cast<std::size_t>(m_list->currentRow())];
    QStringList help{item.detail.empty() ? QString{} : toQString(item.label + ' ' + item.detail),
                     translated(item.help)};
    help.removeAll({});
    m_help->setText(help.join(u'\n'));
    m_help->setVisible(!help.isEmpty());

    const int popupWidth = std::min(380, m_editor.width() - 8);
    const int listHeight = m_list->sizeHintForRow(0) * std::min(m_list->count(), mostCompletionRows);
    m_list->setFixedHeight(listHeight);
    const int popupHeight = listHeight + 2 + (help.isEmpty() ? 0 : m_help->heightForWidth(popupWidth - 2) + 1);
    const Span start{m_completions.span.begin, m_completions.span.begin};
    const QRect caret = m_editor.cursorRect(m_editor.cursorFor(start)).translated(m_editor.viewport()->pos());
    const bool below = caret.bottom() + popupHeight < m_editor.height() || caret.top() < popupHeight;
    setGeometry(std::max(0, std::min(caret.left() - 24, m_editor.width() - popupWidth - 4)),
                below ? caret.bottom() + 3 : caret.top() - popupHeight - 2, popupWidth, popupHeight);
}

void CompletionPopup::showPictures() {
    const int first = m_list->verticalScrollBar()->value();
    for (int row = std::min(first + mostCompletionRows, m_list->count()) - 1; isVisible() && row >= first; --row) {
        const std::string& path = m_completions.items[static_cast<std::size_t>(row)].imagePath;
        const auto thumbnail = path.empty() ? std::nullopt : m_shell.imageThumbnails().find(path);
        if (thumbnail && !thumbnail->image.isNull())
            m_list->item(row)->setIcon(QPixmap::fromImage(thumbnail->image));
    }
}

/// Enter must stay a line break for someone who types without looking, unless the word cannot be meant as it stands.
bool CompletionPopup::entersChoice() const {
    const std::string_view word = m_completions.span.in(m_source->text());
    const CompletionItem& first = m_completions.items.front();
    const bool isWhole = std::ranges::any_of(
        m_completions.items, [word](const CompletionItem& item) { return equalsIgnoringCase(item.label, word); });
    return m_wanted || (!isWhole && startsWithIgnoringCase(first.label, word) &&
                        (first.kind == CompletionKind::Keyword || first.kind == CompletionKind::Value));
}

bool CompletionPopup::takeKey(QKeyEvent& event) {
    if (!isVisible())
        return false;
    switch (event.key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        if (!m_wanted && m_list->count() == 1)
            break;
        m_wanted = true;
        m_list->setCurrentRow(std::clamp(m_list->currentRow() + rowsMovedBy(event.key()), 0, m_list->count() - 1));
        return true;
    case Qt::Key_Escape:
        hide();
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!entersChoice())
            break;
        [[fallthrough]];
    case Qt::Key_Tab:
        accept();
        return true;
    default:
        return false;
    }
    hide();
    return false;
}

void CompletionPopup::accept() {
    hide();
    Document& document = m_editor.file();
    if (m_source != document.source() || m_list->currentRow() < 0)
        return;
    const CompletionItem item = m_completions.items[static_cast<std::size_t>(m_list->currentRow())];
    const Span span = m_completions.span;
    // A name from the disk is UTF-8, and one from a script has that script's bytes.
    const bool transcodes = document.encoding() != Encoding::Utf8 && isUtf8(item.text);
    const auto text = transcodes ? document.encode(toQString(item.text).remove(u'\r')) : item.text;
    if (!text)
        return;
    document.apply({{span, *text}}, tr("Complete"));
    document.setCaret(span.begin + static_cast<std::uint32_t>(item.text.size()));
    if (item.continues)
        open();
}

bool CompletionPopup::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut)
        hide();
    return false;
}

void CompletionPopup::paintEvent(QPaintEvent* /*event*/) {
    QPainter{this}.fillRect(rect(), themeTint(Tone::Quiet, 0.6F));
}

}  // namespace lacquer
