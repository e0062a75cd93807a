#pragma once

namespace lacquer {

class Opener;
class Saver;
class Shell;
class ViewportPanel;

/// Adds the Scene panel with its menus, and lets the viewport select and drag a scene's objects.
void installScenes(Shell& shell, ViewportPanel& viewport, Opener& opener, Saver& saver);

}  // namespace lacquer
