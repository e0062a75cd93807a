#pragma once

#include <QWidget>

#include <map>
#include <optional>

namespace lacquer {

/// The sorts from first drawn to last, with how many of the game's materials have each, and where one of them is.
class SortScale : public QWidget {
    Q_OBJECT

public:
    explicit SortScale(QWidget* parent);

    void setSort(std::optional<float> sort);
    void setCounts(std::map<float, int> counts);
    double xOf(float sort) const;

    QSize sizeHint() const override { return {200, 26 + 2 * fontMetrics().height()}; }

signals:
    void clicked(float sort);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;

private:
    std::optional<float> sortNear(double x) const;
    void paintMarks(QPainter& painter) const;

    std::optional<float> m_sort;
    std::map<float, int> m_counts;
};

/// Such as "9 · Blended", or the number alone for a sort without a role.
QString sortTitle(float sort);

}  // namespace lacquer
