#pragma once

namespace lacquer {

class Shell;
class ViewportPanel;

/// Adds the viewport with its menus, and the panels that tell about its picture.
ViewportPanel& installViewport(Shell& shell);

}  // namespace lacquer
