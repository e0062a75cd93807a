#pragma once

#include "core/host/offscreen/OffscreenRenderer.h"
#include "widgets/viewport/picture/PictureView.h"

#include <QImage>
#include <QWidget>

namespace lacquer {

/// Draws off screen and copies the pixels into an ordinary widget. It serves where Qt cannot show OpenGL itself, and
/// where OpenGL is done in software, which takes longer to put the window together than to draw the picture.
class CopyingView : public QWidget, public PictureView {
    Q_OBJECT

public:
    CopyingView(PictureSource& source, OffscreenRenderer offscreen, QWidget* parent);
    ~CopyingView() override;

    QWidget& widget() override { return *this; }
    void requestFrame() override;
    void drawAhead() override;

signals:
    /// The context is still current.
    void frameDrawn();
    void frameShown();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void withFramebuffer(glm::ivec2 size, const std::function<void()>& work) override;

private:
    enum class Frame { Wanted, Drawn, Copied };

    void draw();

    std::unique_ptr<OffscreenContext> m_context;
    Frame m_frame = Frame::Wanted;
    QImage m_picture;
};

}  // namespace lacquer
