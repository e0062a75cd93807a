#pragma once

#include <QWidget>

namespace lacquer {

class Shell;
class ViewScene;
class ViewSurface;

/// The middle of the window: the picture between its tool bar and its timeline.
class ViewportPanel : public QWidget {
    Q_OBJECT

public:
    explicit ViewportPanel(Shell& shell);

    ViewScene& scene() const { return *m_scene; }
    ViewSurface& surface() const { return *m_surface; }

signals:
    /// A click in a scene, whose objects come before their materials.
    void pickedInScene(QPointF position);
    /// Shift+click, on the surface.
    void inspected(QPointF position);

private:
    void openMaterialAt(QPointF position);
    void tryMaterialAt(QPointF position);

    Shell& m_shell;
    ViewScene* m_scene;
    ViewSurface* m_surface;
};

}  // namespace lacquer
