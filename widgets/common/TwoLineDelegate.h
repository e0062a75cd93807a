#pragma once

#include <QStyledItemDelegate>

class QListView;

namespace lacquer {

/// Draws a picture, a line of text, a quiet second line and small badges. In icon mode the text is under the picture.
class TwoLineDelegate : public QStyledItemDelegate {
public:
    /// A QString, and a QList<QIcon>. The picture is a QIcon or a QPixmap, drawn at the view's icon size.
    static constexpr int secondLineRole = Qt::UserRole + 1;
    static constexpr int badgesRole = Qt::UserRole + 2;

    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

/// A frameless list of such rows that stays fast with any number of them.
QListView* makeTwoLineList(const char* name, const QString& accessibleName, QAbstractItemModel& model, QWidget* parent);

}  // namespace lacquer
