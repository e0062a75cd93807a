#pragma once

namespace lacquer {

class Shell;
class ViewportPanel;

/// Adds Game ▸ Pack Level, whose dialog shows what a level's package will hold before it is written. The viewport gives
/// a levelshot where there is none.
void installPackDialog(Shell& shell, ViewportPanel& viewport);

}  // namespace lacquer
