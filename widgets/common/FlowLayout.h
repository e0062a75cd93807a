#pragma once

#include <QLayout>

namespace lacquer {

/// Sets widgets side by side and wraps them like words. Those that expand share what is left of their line.
class FlowLayout : public QLayout {
public:
    explicit FlowLayout(QWidget* parent = nullptr, int gap = 4);
    ~FlowLayout() override;

    void insertWidget(int index, QWidget* widget);

    void addItem(QLayoutItem* item) override { m_items.append(item); }
    int count() const override { return static_cast<int>(m_items.size()); }
    QLayoutItem* itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem* takeAt(int index) override;
    Qt::Orientations expandingDirections() const override { return Qt::Horizontal; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return arrange({0, 0, width, 0}, false); }
    QSize minimumSize() const override { return {40, 0}; }
    QSize sizeHint() const override { return minimumSize(); }
    void setGeometry(const QRect& rect) override;

private:
    /// Gives the height that it takes.
    int arrange(QRect rect, bool move) const;
    int arrangeLine(const QList<QLayoutItem*>& line, QRect rect, bool move) const;

    QList<QLayoutItem*> m_items;
    int m_gap;
};

}  // namespace lacquer
