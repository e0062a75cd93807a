#pragma once

#include "widgets/common/Theme.h"

#include <QAbstractButton>
#include <QPainter>

#include <functional>

namespace lacquer {

/// A square button that is a picture, with a ring while it is checked or has the focus.
class TileButton : public QAbstractButton {
public:
    using Paint = std::function<void(QPainter&, const QRect&)>;

    TileButton(int side, Paint paint, QWidget* parent) : QAbstractButton{parent}, m_paint{std::move(paint)} {
        setFixedSize(side, side);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
    }

    QSize sizeHint() const override { return size(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter{this};
        m_paint(painter, rect().adjusted(2, 2, -2, -2));
        if (!isChecked() && !hasFocus() && !underMouse())
            return;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen({themeColor(isChecked() || hasFocus() ? Tone::Accent : Tone::Quiet), 2,
                        hasFocus() ? Qt::DotLine : Qt::SolidLine});
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 4, 4);
    }

private:
    Paint m_paint;
};

}  // namespace lacquer
