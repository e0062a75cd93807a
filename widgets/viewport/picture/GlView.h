#pragma once

#include "widgets/viewport/picture/PictureView.h"

#include <QOpenGLWidget>

namespace lacquer {

QSurfaceFormat surfaceFormatFor(BackendKind kind);

/// Why this computer cannot give a widget the context that the back end needs; empty if it can.
QString whyNoContextFor(BackendKind kind);
/// Whether the display's OpenGL runs on the processor, as it does in most virtual machines.
bool displayDrawsInSoftware();

/// The usual view. Another back end takes another widget, since a widget's format is fixed.
class GlView : public QOpenGLWidget, public PictureView {
    Q_OBJECT

public:
    GlView(PictureSource& source, BackendKind kind, QWidget* parent);
    ~GlView() override;

    QWidget& widget() override { return *this; }
    void requestFrame() override;
    void drawAhead() override;

signals:
    /// The context is still current.
    void frameDrawn();
    void failed(const QString& reason);

protected:
    void initializeGL() override;
    void resizeGL(int width, int height) override;
    void paintGL() override;
    void paintEvent(QPaintEvent* event) override;
    void withFramebuffer(glm::ivec2 size, const std::function<void()>& work) override;

private:
    enum class Frame { Wanted, DrawnAhead, Painted };

    void releaseRenderer();

    Frame m_frame = Frame::Wanted;
};

}  // namespace lacquer
