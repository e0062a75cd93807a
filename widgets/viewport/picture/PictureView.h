#pragma once

#include "renderer/Renderer.h"

#include <QImage>

class QWidget;

namespace lacquer {

class PictureSource;

/// Draws what is on view with one back end, whichever way its pixels reach the screen.
class PictureView {
public:
    PictureView(PictureSource& source, BackendKind kind) : m_source{source}, m_kind{kind} {}
    virtual ~PictureView() = default;

    virtual QWidget& widget() = 0;
    /// The picture is out of date.
    virtual void requestFrame() = 0;
    /// Starts the frame at once, so that the driver draws while the text and the panels repaint.
    virtual void drawAhead() = 0;
    BackendKind backend() const { return m_kind; }
    /// Empty while there is no renderer.
    QString driver() const;
    /// False only once there is a renderer that cannot.
    bool drawsBloom() const;
    /// What the back end leaves out of the materials on show.
    std::vector<Notice> fallbacks() const;
    /// In device pixels.
    glm::ivec2 pixelSize();
    /// The time that the picture on screen shows.
    double shownSeconds() const { return m_shownSeconds; }

    /// A picture of any size; null if it cannot be drawn.
    QImage picture(double seconds, glm::ivec2 size);
    /// Of a picture of the view's size, drawn normally whatever the view mode.
    std::vector<PixelEvent> historyOf(glm::ivec2 pixel, double seconds);
    /// Has the next frame send all of the world to the GPU, so that flying through it never pauses.
    void expectNewWorld() { m_nextRehearsed = 0; }
    /// Whether there is a world, but the driver is still taking it in. The last picture stays meanwhile.
    bool isPreparing() const;

protected:
    /// Calls `work` with the context current and a framebuffer of that size bound, if there can be one.
    virtual void withFramebuffer(glm::ivec2 size, const std::function<void()>& work) = 0;

    /// The context must be current for these. Drawing gives false if there is nothing to draw.
    void setRenderer(std::unique_ptr<Renderer> renderer);
    bool drawFrame();
    /// Whether the last picture should stay a moment longer.
    bool awaitsChange() const;
    QImage readPicture(glm::ivec2 size);

private:
    /// Gives the driver a part of a new world, and says whether that was the last.
    bool prepare(World& world);

    PictureSource& m_source;
    BackendKind m_kind;
    std::unique_ptr<Renderer> m_renderer;
    /// The pass with which preparing goes on. Not set once the world is ready.
    std::optional<std::size_t> m_nextRehearsed = 0;
    /// Of the last world that was prepared.
    QString m_level;
    double m_shownSeconds = 0;
};

}  // namespace lacquer
