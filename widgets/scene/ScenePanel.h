#pragma once

namespace lacquer {

class Shell;
class ViewportPanel;

/// Adds the Scene panel with its menus, and lets the viewport select and drag a scene's objects.
void installScenes(Shell& shell, ViewportPanel& viewport);

}  // namespace lacquer
