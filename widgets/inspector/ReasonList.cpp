#include "widgets/inspector/ReasonList.h"

#include "widgets/common/Theme.h"
#include "widgets/model/Translate.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolTip>

#include <algorithm>

namespace lacquer {

class ReasonList::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    const std::vector<ReasonRow>& rows() const { return m_rows; }

    void setRows(std::vector<ReasonRow> rows) {
        beginResetModel();
        m_rows = std::move(rows);
        m_buttons.assign(m_rows.size(), std::nullopt);
        endResetModel();
    }

    bool hasButton(int row) const {
        const auto index = static_cast<std::size_t>(row);
        if (!m_buttons[index])
            m_buttons[index] = m_rows[index].act && (!m_rows[index].canAct || m_rows[index].canAct());
        return *m_buttons[index];
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid())
            return {};
        const ReasonRow& row = m_rows[static_cast<std::size_t>(index.row())];
        const QString whole = ((row.name + u' ' + row.value).trimmed() + u'\n' + row.reason).trimmed();
        switch (role) {
        case Qt::DisplayRole:
            return row.name;
        case Qt::AccessibleTextRole:
            return whole;
        case Qt::ToolTipRole:
            return row.kind == ReasonRow::Kind::Sentence ? QVariant{} : plainToolTip(whole);
        case IdRole:
            return row.id;
        case ValueRole:
            return row.value;
        case ReasonRole:
            return row.reason;
        case StrongRole:
            return row.strong;
        default:
            return {};
        }
    }

private:
    std::vector<ReasonRow> m_rows;
    mutable std::vector<std::optional<bool>> m_buttons;
};

class ReasonList::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(ReasonList& list) : QStyledItemDelegate{&list}, m_list{list} {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        const Parts parts = partsOf(*m_list.rowAt(index), {});
        return {1, std::max(parts.name.bottom(), parts.reason.bottom()) + 1 + padding};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const ReasonRow& row = *m_list.rowAt(index);
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, option.palette.highlight());
        else if (row.kind == ReasonRow::Kind::Heading)
            painter->fillRect(option.rect, themeTint(Tone::Quiet, 0.1F));
        else if (row.open && option.state.testFlag(QStyle::State_MouseOver))
            painter->fillRect(option.rect, themeTint(Tone::Quiet, 0.07F));
        if (row.tied)
            painter->fillRect(QRect{option.rect.left() + margin, option.rect.top(), 2, option.rect.height()},
                              themeTint(Tone::Warning, 0.6F));
        paintText(*painter, row, partsOf(row, option.rect.topLeft()));
        if (const QRect button = m_list.buttonRect(index); !button.isEmpty())
            m_list.m_buttonIcon.paint(painter, button.adjusted(3, 3, -3, -3));
        painter->restore();
    }

private:
    static constexpr int margin = 8;
    static constexpr int padding = 3;
    static constexpr int wrapping = Qt::TextWordWrap | Qt::AlignTop;

    struct Parts {
        QRect icon;
        QRect name;
        QRect value;
        QRect reason;
    };

    QFont strongFont() const {
        QFont font = m_list.font();
        font.setWeight(QFont::DemiBold);
        return font;
    }

    QRect wrapped(const QString& text, int left, int top, int right) const {
        const int width = std::max(right - left, 20);
        return {left, top, width,
                text.isEmpty() ? 0 : m_list.fontMetrics().boundingRect({0, 0, width, 0}, wrapping, text).height()};
    }

    Parts partsOf(const ReasonRow& row, QPoint origin) const {
        const QFontMetrics metrics = m_list.fontMetrics();
        const int line = metrics.height();
        const int top = origin.y() + padding;
        const int right = m_list.viewport()->width() - (row.act || row.kind == ReasonRow::Kind::Value ? 26 : margin);
        Parts parts{.name = {margin, top, right - margin, line}};
        if (row.kind == ReasonRow::Kind::Name) {
            parts.name.setLeft(margin + 8);
        } else if (row.kind == ReasonRow::Kind::Heading) {
            parts.name.setWidth(
                std::min(QFontMetrics{strongFont()}.horizontalAdvance(row.name) + margin, parts.name.width()));
            parts.value = {parts.name.right(), top, right - parts.name.right(), line};
        } else if (row.kind == ReasonRow::Kind::Sentence) {
            const int left = margin + (row.icon.isNull() ? 0 : 20);
            const int valueWidth = row.value.isEmpty() ? 0 : metrics.horizontalAdvance(row.value) + margin;
            parts.icon = {margin, top, 14, line};
            parts.name = wrapped(row.name, left, top, right - valueWidth);
            parts.value = {right - valueWidth + margin, top, valueWidth, line};
            parts.reason = wrapped(row.reason, left, parts.name.bottom() + 1, right);
        } else {
            // A long value, or a narrow list, sends the reason to a line of its own.
            const bool narrow = right < 30 * line;
            const int valueLeft = narrow ? right / 2 : std::min(right * 3 / 10, 12 * line);
            const int reasonLeft = valueLeft + 6 * line;
            const QString reason = row.ditto ? QString{} : row.reason;
            const bool beside = !narrow && valueLeft + metrics.horizontalAdvance(row.value) + margin < reasonLeft;
            parts.name.setRight(valueLeft - margin / 2);
            parts.value = {valueLeft, top, right - valueLeft, line};
            parts.reason = beside || reason.isEmpty()
                               ? wrapped(reason, reasonLeft, top, right)
                               : wrapped(reason, narrow ? 2 * margin : valueLeft, top + line, right);
        }
        return parts;
    }

    void paintText(QPainter& painter, const ReasonRow& row, const Parts& parts) const {
        const bool isValue = row.kind == ReasonRow::Kind::Value;
        const auto drawElided = [&](const QRect& rect, const QString& text, Qt::TextElideMode mode) {
            painter.drawText(rect, Qt::TextSingleLine, painter.fontMetrics().elidedText(text, mode, rect.width()));
        };
        row.icon.paint(&painter, parts.icon);
        painter.setFont(row.kind == ReasonRow::Kind::Heading ? strongFont() : m_list.font());
        painter.setPen(themeColor(row.strong ? (isValue ? Tone::Keyword : Tone::Text) : Tone::Quiet));
        if (row.kind == ReasonRow::Kind::Sentence)
            painter.drawText(parts.name, wrapping, row.name);
        else
            drawElided(parts.name, row.name, isValue ? Qt::ElideMiddle : Qt::ElideLeft);

        painter.setFont(isValue && row.strong ? strongFont() : m_list.font());
        painter.setPen(isValue ? themeTint(Tone::Text, row.strong ? 1 : 0.8F) : themeColor(Tone::Quiet));
        drawElided(parts.value, row.value, isValue ? Qt::ElideMiddle : Qt::ElideRight);
        painter.setFont(m_list.font());
        painter.setPen(themeColor(Tone::Quiet));
        if (!row.ditto)
            painter.drawText(parts.reason, wrapping, row.reason);
    }

    ReasonList& m_list;
};

ReasonList::ReasonList(const char* name, const QString& accessibleName, QWidget* parent)
    : QListView{parent}, m_model{new Model{this}} {
    setObjectName(QLatin1String{name});
    setAccessibleName(accessibleName);
    setModel(m_model);
    setItemDelegate(new Delegate{*this});
    setFrameShape(NoFrame);
    setResizeMode(Adjust);
    setWordWrap(true);
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Always there, because the rows' heights follow the width that it leaves.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setMinimumSize(60, 40);
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] { m_anchor.clear(); });
}

void ReasonList::setRows(std::vector<ReasonRow> rows) {
    const int scrolled = verticalScrollBar()->value();
    const QString current = currentIndex().data(IdRole).toString();
    m_model->setRows(std::move(rows));
    doItemsLayout();
    setCurrentIndex(indexOf(current));
    verticalScrollBar()->setSingleStep(fontMetrics().height());
    verticalScrollBar()->setValue(scrolled);
}

void ReasonList::setButton(const QIcon& icon, const QString& toolTip) {
    m_buttonIcon = icon;
    m_buttonTip = toolTip;
}

QModelIndex ReasonList::indexOf(const QString& id) const {
    const auto found = std::ranges::find(m_model->rows(), id, &ReasonRow::id);
    return id.isEmpty() ? QModelIndex{} : m_model->index(static_cast<int>(found - m_model->rows().begin()));
}

void ReasonList::showRow(const QString& id, ScrollHint hint) {
    m_anchor = id;
    m_anchorHint = hint;
    doItemsLayout();
    scrollTo(indexOf(id), hint);
}

void ReasonList::resizeEvent(QResizeEvent* event) {
    QListView::resizeEvent(event);
    if (!m_anchor.isEmpty())
        showRow(m_anchor, m_anchorHint);
}

QRect ReasonList::buttonRect(const QModelIndex& index) const {
    if (!index.isValid() || !m_model->hasButton(index.row()))
        return {};
    return {viewport()->width() - 23, visualRect(index).top(), 20, 20};
}

const ReasonRow* ReasonList::rowAt(const QModelIndex& index) const {
    return index.isValid() ? &m_model->rows()[static_cast<std::size_t>(index.row())] : nullptr;
}

void ReasonList::trigger(const QModelIndex& index, bool button) {
    if (!index.isValid())
        return;
    // A copy, since what it does may give the list new rows.
    const std::function<void()> run =
        button && m_model->hasButton(index.row()) ? rowAt(index)->act : rowAt(index)->open;
    if (run)
        run();
}

void ReasonList::mouseReleaseEvent(QMouseEvent* event) {
    QListView::mouseReleaseEvent(event);
    if (const QModelIndex index = indexAt(event->pos()); event->button() == Qt::LeftButton)
        trigger(index, buttonRect(index).contains(event->pos()));
}

void ReasonList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space)
        trigger(currentIndex(), event->key() == Qt::Key_Space);
    else
        QListView::keyPressEvent(event);
}

bool ReasonList::viewportEvent(QEvent* event) {
    const auto* help = event->type() == QEvent::ToolTip ? static_cast<QHelpEvent*>(event) : nullptr;
    if (help == nullptr || !buttonRect(indexAt(help->pos())).contains(help->pos()))
        return QListView::viewportEvent(event);
    QToolTip::showText(help->globalPos(), m_buttonTip, viewport(), buttonRect(indexAt(help->pos())));
    return true;
}

}  // namespace lacquer
