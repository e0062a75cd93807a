#include "widgets/viewport/picture/CopyingView.h"

#include <QPainter>

namespace lacquer {

CopyingView::CopyingView(PictureSource& source, OffscreenRenderer offscreen, QWidget* parent)
    : QWidget{parent}, PictureView{source, offscreen->backend()}, m_context{std::move(offscreen.context)} {
    setRenderer(std::move(offscreen.renderer));
    setAttribute(Qt::WA_OpaquePaintEvent);
}

CopyingView::~CopyingView() {
    setRenderer(nullptr);
}

glm::ivec2 CopyingView::pixelSize() {
    const glm::dvec2 wanted = PictureView::pixelSize();
    return glm::max(glm::ivec2{wanted * std::min({1.0, room.x / wanted.x, room.y / wanted.y})}, 1);
}

void CopyingView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    if (!drawFrame()) {
        painter.fillRect(rect(), palette().base());
        return;
    }
    painter.drawImage(rect(), readPicture(pixelSize()));
    emit frameDrawn();
}

void CopyingView::withFramebuffer(glm::ivec2 size, const std::function<void()>& work) {
    if (size.x <= room.x && size.y <= room.y)
        work();
}

}  // namespace lacquer
