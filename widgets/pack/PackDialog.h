#pragma once

namespace lacquer {

class Shell;
class ViewportPanel;

/// Adds Game ▸ Pack Level and Pack Set, whose dialog shows what a package will hold before it is written. The viewport
/// gives a levelshot where there is none.
void installPackDialog(Shell& shell, ViewportPanel& viewport);

}  // namespace lacquer
