#pragma once

namespace lacquer {

class Shell;

/// Adds the stage tree, and its commands to the Material menu.
void installStages(Shell& shell);

}  // namespace lacquer
