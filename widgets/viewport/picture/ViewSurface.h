#pragma once

#include "renderer/BackendKind.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace lacquer {

class PictureView;
class PictureSource;

/// The place of the picture. It finds a back end that works, replaces the view when the user picks another, and paces
/// the frames. Mouse and keys arrive here, whichever view is inside.
class ViewSurface : public QWidget {
    Q_OBJECT

public:
    ViewSurface(PictureSource& source, std::optional<BackendKind> wanted, QWidget* parent = nullptr);

    /// Null if no back end works; `problem()` then says why.
    PictureView* view() const { return m_view; }
    const QString& problem() const { return m_problem; }

    /// Not set for the best that works. If the wanted one does not, the user is told and gets the best.
    std::optional<BackendKind> wantedBackend() const { return m_wanted; }
    void setWantedBackend(std::optional<BackendKind> kind);

    /// The pixel of the picture under a point of this widget.
    QPoint pixelAt(QPointF position) const;
    /// The material that is seen at such a point; empty for none.
    std::string materialAt(QPointF position) const;
    /// Whether a timer will wake it. Never so while it is paused or hidden.
    bool isTicking() const { return m_ticker.isActive(); }

signals:
    void viewChanged();
    /// The context is still current.
    void frameDrawn();
    /// The window is on screen with it.
    void frameShown();
    void resized();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    /// How pixels reach the screen. The last needs no OpenGL of the display.
    enum class Route { Composited, Copied, CopiedHeadless };
    struct Way {
        BackendKind kind;
        Route route;
    };

    void tryNextWay();
    PictureView* makeGlView(BackendKind kind);
    PictureView* makeCopyingView(Way way);
    void drawAhead();
    void logFirstPicture();
    void reportFallBack();
    void scheduleTick();
    void tick();

    PictureSource& m_source;
    PictureView* m_view = nullptr;
    std::optional<BackendKind> m_wanted;
    std::vector<Way> m_untried;
    QString m_problem;
    bool m_willDrawAhead = false;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
};

}  // namespace lacquer
