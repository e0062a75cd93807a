#pragma once

#include "core/host/offscreen/OffscreenRenderer.h"
#include "widgets/viewport/picture/PictureView.h"

#include <QWidget>

namespace lacquer {

/// Draws off screen and copies the pixels into an ordinary widget. It serves where Qt cannot show OpenGL itself: with a
/// driver that has no framebuffer objects, or on a display without OpenGL.
class CopyingView : public QWidget, public PictureView {
    Q_OBJECT

public:
    /// The largest picture that it draws.
    static constexpr glm::ivec2 room{2048, 1536};

    /// `offscreen` must be of the size `room`, and the only context on this thread.
    CopyingView(PictureSource& source, OffscreenRenderer offscreen, QWidget* parent);
    ~CopyingView() override;

    QWidget& widget() override { return *this; }
    glm::ivec2 pixelSize() override;

signals:
    void frameDrawn();

protected:
    void paintEvent(QPaintEvent* event) override;
    void withFramebuffer(glm::ivec2 size, const std::function<void()>& work) override;

private:
    std::unique_ptr<OffscreenContext> m_context;
};

}  // namespace lacquer
