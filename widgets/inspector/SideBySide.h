#pragma once

#include <QSplitter>

namespace lacquer {

/// Two views beside each other, or one above the other where the dock is narrow.
class SideBySide : public QSplitter {
public:
    SideBySide(QWidget* first, QWidget* second, int firstPercent, QWidget* parent) : QSplitter{parent} {
        addWidget(first);
        addWidget(second);
        setChildrenCollapsible(false);
        setSizes({firstPercent * 100, (100 - firstPercent) * 100});
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        const bool narrow = width() < 26 * fontMetrics().height();
        if (narrow != (orientation() == Qt::Vertical))
            setOrientation(narrow ? Qt::Vertical : Qt::Horizontal);
        QSplitter::resizeEvent(event);
    }
};

}  // namespace lacquer
