#include "widgets/shell/QuickPick.h"

#include "widgets/common/Theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace lacquer {
namespace {

constexpr std::size_t mostPickRows = 200;

bool hasLettersInOrder(const QString& text, const QString& letters) {
    qsizetype at = -1;
    return std::ranges::all_of(letters, [&](QChar letter) {
        at = text.indexOf(letter, at + 1, Qt::CaseInsensitive);
        return at >= 0;
    });
}

class PickDelegate : public QStyledItemDelegate {
public:
    PickDelegate(const std::vector<QuickPick::Entry>& entries, int iconSide, QObject* parent)
        : QStyledItemDelegate{parent}, m_entries{entries}, m_iconSide{iconSide} {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {100, std::max(m_iconSide + 4, option.fontMetrics.height() + 10)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, option.palette.highlight());
        const QuickPick::Entry* entry =
            index.data(Qt::UserRole).isValid() ? &m_entries[index.data(Qt::UserRole).toUInt()] : nullptr;
        QRect rest = option.rect.adjusted(6, 0, -8, 0);
        if (entry != nullptr && entry->icon)
            entry->icon().paint(painter, {rest.left(), rest.center().y() - m_iconSide / 2 + 1, m_iconSide, m_iconSide});
        rest.adjust(m_iconSide + 8, 0, 0, 0);
        const QString detail = option.fontMetrics.elidedText(entry != nullptr ? entry->detail : QString{},
                                                             Qt::ElideMiddle, rest.width() / 3);
        painter->setPen(themeColor(Tone::Quiet));
        painter->drawText(rest, Qt::AlignRight | Qt::AlignVCenter, detail);
        rest.adjust(0, 0, -option.fontMetrics.horizontalAdvance(detail) - 12, 0);
        painter->setPen(themeColor(entry != nullptr ? Tone::Text : Tone::Quiet));
        painter->drawText(rest, Qt::AlignVCenter,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, rest.width()));
    }

private:
    const std::vector<QuickPick::Entry>& m_entries;
    int m_iconSide;
};

}  // namespace

std::optional<int> matchScore(const QString& text, const QString& typed) {
    int score = 0;
    for (const QString& word : typed.split(u' ', Qt::SkipEmptyParts)) {
        const qsizetype at = text.lastIndexOf(word, -1, Qt::CaseInsensitive);
        if (at < 0 && !hasLettersInOrder(text, word))
            return std::nullopt;
        if (at >= 0) {
            const bool startsWord = at == 0 || !text[at - 1].isLetterOrNumber();
            const bool endsText = at + word.size() == text.size();
            score += 1000 + (startsWord ? 400 : 0) + (endsText ? 200 : 0);
        }
        score -= static_cast<int>(std::min<qsizetype>(text.size(), 150));
    }
    return score;
}

QuickPick::QuickPick(QWidget* window, const QString& prompt, Source source, int iconSide)
    : QFrame{window}, m_source{std::move(source)}, m_field{new QLineEdit{this}}, m_list{new QListWidget{this}} {
    for (QuickPick* other : window->findChildren<QuickPick*>()) {
        if (other != this)
            other->finish(false);
    }
    m_formerFocus = window->focusWidget();
    m_field->setPlaceholderText(prompt);
    m_field->setAccessibleName(prompt);
    m_field->setTextMargins(4, 3, 4, 3);
    m_field->installEventFilter(this);
    m_list->setAccessibleName(tr("Matches"));
    m_list->setFrameShape(NoFrame);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setUniformItemSizes(true);
    m_list->setItemDelegate(new PickDelegate{m_entries, iconSide, this});
    // A click on the list must not hand the focus to the window, which would close this before the click counts.
    setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(m_field);
    auto* column = new QVBoxLayout{this};
    column->setContentsMargins(8, 8, 8, 8);
    column->addWidget(m_field);
    column->addWidget(m_list);
    connect(m_field, &QLineEdit::textChanged, this, &QuickPick::filter);
    connect(m_list, &QListWidget::itemClicked, this, [this] { finish(true); });

    setFixedWidth(std::min(680, window->width() - 40));
    move((window->width() - width()) / 2, 36);
    filter();
    show();
    raise();
    m_field->setFocus(Qt::PopupFocusReason);
}

void QuickPick::repaintRows() {
    m_list->viewport()->update();
}

void QuickPick::filter() {
    m_list->clear();
    m_entries = m_source(m_field->text());
    std::vector<std::pair<int, uint>> matches;
    for (uint i = 0; i < m_entries.size(); ++i) {
        if (const auto score = matchScore(m_entries[i].text, m_field->text()))
            matches.emplace_back(-*score, i);
    }
    std::ranges::sort(matches);
    matches.resize(std::min(matches.size(), mostPickRows));
    for (const auto& [rank, index] : matches)
        (new QListWidgetItem{m_entries[index].text, m_list})->setData(Qt::UserRole, index);
    m_list->setCurrentRow(0);
    if (matches.empty())
        (new QListWidgetItem{tr("Nothing matches."), m_list})->setFlags(Qt::NoItemFlags);
    const int rowHeight = m_list->sizeHintForRow(0);
    m_list->setFixedHeight(rowHeight *
                           std::min(m_list->count(), std::max(1, parentWidget()->height() / 2 / rowHeight)));
    layout()->activate();
    resize(width(), sizeHint().height());
}

void QuickPick::finish(bool chosen) {
    const QListWidgetItem* item = m_list->currentItem();
    if (m_finished || (chosen && item == nullptr))
        return;
    m_finished = true;
    if (m_formerFocus && m_field->hasFocus())
        m_formerFocus->setFocus(Qt::PopupFocusReason);
    hide();
    const auto choose = chosen ? m_entries[item->data(Qt::UserRole).toUInt()].choose : nullptr;
    if (choose)
        choose();
    // Not before: a dialog that the choice opens could delete the list in the middle of its click.
    deleteLater();
}

bool QuickPick::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason)
            finish(false);
    }
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool moves = key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    if (!moves && key != Qt::Key_Escape && key != Qt::Key_Return && key != Qt::Key_Enter)
        return false;
    if (event->type() == QEvent::ShortcutOverride)
        event->accept();
    else if (moves)
        QApplication::sendEvent(m_list, event);
    else
        finish(key != Qt::Key_Escape);
    return true;
}

void QuickPick::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    painter.fillRect(rect(), themeTint(Tone::Quiet, 0.7F));
    painter.fillRect(rect().adjusted(1, 1, -1, -1), palette().base());
}

}  // namespace lacquer
