#pragma once

namespace lacquer {

class Shell;

/// Adds the viewport with its menus, and the panels that tell about its picture.
void installViewport(Shell& shell);

}  // namespace lacquer
