#include "widgets/common/FlowLayout.h"

#include <QWidget>

#include <algorithm>

namespace lacquer {
namespace {

bool expandsSideways(const QLayoutItem* item) {
    return item->expandingDirections().testFlag(Qt::Horizontal);
}

}  // namespace

FlowLayout::FlowLayout(QWidget* parent, int gap) : QLayout{parent}, m_gap{gap} {
    setContentsMargins({});
}

FlowLayout::~FlowLayout() {
    qDeleteAll(m_items);
}

void FlowLayout::insertWidget(int index, QWidget* widget) {
    addWidget(widget);
    m_items.move(m_items.size() - 1, index);
}

QLayoutItem* FlowLayout::takeAt(int index) {
    return index >= 0 && index < m_items.size() ? m_items.takeAt(index) : nullptr;
}

void FlowLayout::setGeometry(const QRect& rect) {
    QLayout::setGeometry(rect);
    arrange(rect, true);
}

int FlowLayout::arrange(QRect rect, bool move) const {
    const QMargins margins = contentsMargins();
    rect -= margins;
    int height = 0;
    int used = 0;
    QList<QLayoutItem*> line;
    for (QLayoutItem* item : m_items) {
        if (item->isEmpty())
            continue;
        const int width = item->sizeHint().width();
        if (!line.isEmpty() && used + width > rect.width()) {
            height += arrangeLine(std::exchange(line, {}), rect.translated(0, height), move) + m_gap;
            used = 0;
        }
        line.append(item);
        used += width + m_gap;
    }
    return height + arrangeLine(line, rect.translated(0, height), move) + margins.top() + margins.bottom();
}

int FlowLayout::arrangeLine(const QList<QLayoutItem*>& line, QRect rect, bool move) const {
    int spare = rect.width() + m_gap;
    for (const QLayoutItem* item : line)
        spare -= item->sizeHint().width() + m_gap;
    const auto share =
        std::max(spare, 0) / std::max<int>(1, static_cast<int>(std::ranges::count_if(line, expandsSideways)));
    QList<QSize> sizes;
    int height = 0;
    for (const QLayoutItem* item : line) {
        const int width = std::min(item->sizeHint().width() + (expandsSideways(item) ? share : 0), rect.width());
        sizes.append({width, item->hasHeightForWidth() ? item->heightForWidth(width) : item->sizeHint().height()});
        height = std::max(height, sizes.back().height());
    }
    int x = rect.left();
    for (qsizetype i = 0; move && i < line.size(); ++i) {
        line[i]->setGeometry({QPoint{x, rect.top() + (height - sizes[i].height()) / 2}, sizes[i]});
        x += sizes[i].width() + m_gap;
    }
    return height;
}

}  // namespace lacquer
