#pragma once

#include "core/game/Game.h"

#include <QImage>
#include <QOffscreenSurface>
#include <QThread>

namespace lacquer {

class AssetCache;
class Workspace;

/// Draws small pictures of materials with the real renderer, away from the window's thread. Without OpenGL, and for a
/// material that the game never draws, the picture is one of its images.
class ThumbnailPainter : public QObject {
    Q_OBJECT

public:
    explicit ThumbnailPainter(Workspace& workspace);
    ~ThumbnailPainter() override;

    /// `done` is called on this thread unless `context` is gone. The image is null if there is nothing to show.
    void paint(const GamePointer& game, const std::string& name, int side, QObject* context,
               const std::function<void(const QImage&)>& done);

private:
    class Canvas;

    void start();

    Workspace& m_workspace;
    std::shared_ptr<AssetCache> m_assets;
    QThread m_thread;
    /// One for each back end, best first. Only the window's thread may make them.
    std::vector<std::unique_ptr<QOffscreenSurface>> m_surfaces;
    Canvas* m_canvas = nullptr;
};

}  // namespace lacquer
