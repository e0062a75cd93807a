#include "widgets/common/TwoLineDelegate.h"

#include "widgets/common/Theme.h"

#include <QListView>
#include <QPainter>
#include <QPainterPath>

namespace lacquer {
namespace {

constexpr int itemPadding = 3;
constexpr int badgeSide = 13;

void drawItemPicture(QPainter& painter, const QRect& rect, const QVariant& picture) {
    if (picture.canConvert<QIcon>()) {
        picture.value<QIcon>().paint(&painter, rect);
        return;
    }
    QPainterPath outline;
    outline.addRoundedRect(rect, 3, 3);
    const auto pixmap = picture.value<QPixmap>();
    if (pixmap.isNull()) {
        painter.fillPath(outline, themeTint(Tone::Text, 0.08F));
        return;
    }
    painter.save();
    painter.setClipPath(outline, Qt::IntersectClip);
    const QSize pixels = rect.size() * painter.device()->devicePixelRatioF();
    painter.drawPixmap(rect, pixmap.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    painter.restore();
}

/// From the right end of the row. Gives the width taken.
int drawBadges(QPainter& painter, const QRect& row, const QList<QIcon>& badges, const QBrush& backing) {
    QRect square{row.right() - badgeSide, row.center().y() - badgeSide / 2, badgeSide, badgeSide};
    for (const QIcon& badge : badges) {
        painter.fillRect(square.adjusted(-1, -1, 1, 1), backing);
        badge.paint(&painter, square);
        square.translate(-badgeSide - 2, 0);
    }
    return row.right() - square.right();
}

}  // namespace

QSize TwoLineDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const {
    const int line = option.fontMetrics.height();
    const QSize picture = option.decorationSize;
    if (option.decorationPosition == QStyleOptionViewItem::Top)
        return picture + QSize{4 * itemPadding, 3 * itemPadding + line};
    return {100, std::max(picture.height(), 2 * line + 1) + 2 * itemPadding};
}

void TwoLineDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    if (selected)
        painter->fillRect(option.rect, option.palette.highlight());
    else if (option.state.testFlag(QStyle::State_MouseOver))
        painter->fillRect(option.rect, themeTint(Tone::Text, 0.06F));
    if (option.state.testFlag(QStyle::State_HasFocus))
        painter->fillRect(QRect{option.rect.topLeft(), QSize{2, option.rect.height()}}, themeColor(Tone::Accent));

    const QFontMetrics& metrics = option.fontMetrics;
    const auto badges = index.data(badgesRole).value<QList<QIcon>>();
    const QString text = index.data().toString();
    const QRect inner = option.rect.adjusted(2 * itemPadding, itemPadding, -2 * itemPadding, -itemPadding);
    QRect picture{inner.topLeft(), option.decorationSize};
    painter->setPen(option.palette.color(selected ? QPalette::HighlightedText : QPalette::Text));
    if (option.decorationPosition == QStyleOptionViewItem::Top) {
        drawItemPicture(*painter, picture, index.data(Qt::DecorationRole));
        drawBadges(*painter, QRect{picture.left(), picture.top(), picture.width(), badgeSide + 2}, badges,
                   option.palette.base());
        painter->drawText(option.rect.adjusted(0, 0, 0, -itemPadding), Qt::AlignHCenter | Qt::AlignBottom,
                          metrics.elidedText(text, Qt::ElideMiddle, option.rect.width() - 4));
    } else {
        picture.moveTop(inner.top() + (inner.height() - picture.height()) / 2);
        drawItemPicture(*painter, picture, index.data(Qt::DecorationRole));
        QRect line{picture.right() + 9, inner.center().y() - metrics.height(), inner.right() - picture.right() - 8,
                   metrics.height()};
        painter->drawText(line, Qt::AlignVCenter, metrics.elidedText(text, Qt::ElideRight, line.width()));
        line.translate(0, metrics.height() + 1);
        const int room = line.width() - drawBadges(*painter, line, badges, Qt::NoBrush);
        painter->setPen(selected ? themeTint(Tone::Text, 0.8F) : themeColor(Tone::Quiet));
        painter->drawText(line, Qt::AlignVCenter,
                          metrics.elidedText(index.data(secondLineRole).toString(), Qt::ElideMiddle, room));
    }
    painter->restore();
}

QListView* makeTwoLineList(const char* name, const QString& accessibleName, QAbstractItemModel& model,
                           QWidget* parent) {
    auto* list = new QListView{parent};
    list->setObjectName(QLatin1String{name});
    list->setAccessibleName(accessibleName);
    list->setModel(&model);
    list->setItemDelegate(new TwoLineDelegate{list});
    list->setFrameShape(QFrame::NoFrame);
    list->setUniformItemSizes(true);
    list->setIconSize({16, 16});
    list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setMinimumSize(120, 50);
    return list;
}

}  // namespace lacquer
