#pragma once

namespace lacquer {

class Shell;

/// Adds Game ▸ Pack Level, whose dialog shows what a level's pk3 will hold before it is written.
void installPackDialog(Shell& shell);

}  // namespace lacquer
