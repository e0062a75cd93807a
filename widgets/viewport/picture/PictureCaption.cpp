#include "widgets/viewport/picture/PictureCaption.h"

#include <QPainter>

namespace lacquer {

PictureCaption::PictureCaption(const char* name, QWidget* parent) : QLabel{parent} {
    setObjectName(QLatin1String{name});
    setTextFormat(Qt::PlainText);
    setContentsMargins(14, 3, 14, 9);
    setMinimumWidth(1);
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void PictureCaption::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor{0, 0, 0, 165});
    painter.drawRoundedRect(rect().adjusted(6, 0, -6, -6), 4, 4);
    painter.setPen(QColor{235, 235, 235});
    painter.drawText(contentsRect(), Qt::AlignCenter,
                     fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width() + 2));
}

}  // namespace lacquer
