#include "widgets/viewport/picture/CopyingView.h"

#include <QPainter>

namespace lacquer {

CopyingView::CopyingView(PictureSource& source, OffscreenRenderer offscreen, QWidget* parent)
    : QWidget{parent}, PictureView{source, offscreen->backend()}, m_context{std::move(offscreen.context)} {
    setRenderer(std::move(offscreen.renderer));
    m_context->leave();
    setAttribute(Qt::WA_OpaquePaintEvent);
}

CopyingView::~CopyingView() {
    m_context->enter(glm::ivec2{1});
    setRenderer(nullptr);
}

void CopyingView::requestFrame() {
    m_frame = Frame::Wanted;
    update();
}

void CopyingView::draw() {
    if (drawFrame()) {
        m_frame = Frame::Drawn;
        emit frameDrawn();
    } else if (!isPreparing()) {
        m_picture = {};
    }
}

void CopyingView::drawAhead() {
    if (m_frame != Frame::Wanted)
        return;
    // Leaving the context hands the frame to the driver.
    withFramebuffer(pixelSize(), [this] { draw(); });
    update();
}

void CopyingView::resizeEvent(QResizeEvent* /*event*/) {
    m_frame = Frame::Wanted;
}

void CopyingView::paintEvent(QPaintEvent* /*event*/) {
    if ((m_frame == Frame::Drawn || (m_frame == Frame::Wanted && !awaitsChange())) && m_context->enter(pixelSize())) {
        if (m_frame == Frame::Wanted)
            draw();
        if (m_frame == Frame::Drawn) {
            m_picture = readPicture(pixelSize());
            m_frame = Frame::Copied;
            // Qt sends the window to the screen before it turns to the next event.
            QMetaObject::invokeMethod(this, &CopyingView::frameShown, Qt::QueuedConnection);
        }
        m_context->leave();
    }
    QPainter painter{this};
    if (m_picture.isNull())
        painter.fillRect(rect(), palette().base());
    else
        painter.drawImage(rect(), m_picture);
}

void CopyingView::withFramebuffer(glm::ivec2 size, const std::function<void()>& work) {
    if (m_frame == Frame::Drawn)
        m_frame = Frame::Wanted;
    if (m_context->enter(size))
        work();
    m_context->leave();
}

}  // namespace lacquer
