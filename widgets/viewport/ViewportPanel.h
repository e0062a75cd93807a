#pragma once

#include <QWidget>

namespace lacquer {

class Shell;
class ViewState;
class ViewSurface;

/// The middle of the window: the picture between its tool bar and its timeline.
class ViewportPanel : public QWidget {
    Q_OBJECT

public:
    explicit ViewportPanel(Shell& shell);

    ViewState& state() const { return *m_state; }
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
    ViewState* m_state;
    ViewSurface* m_surface;
};

}  // namespace lacquer
