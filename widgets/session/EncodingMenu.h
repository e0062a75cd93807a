#pragma once

namespace lacquer {

class Shell;

/// Names the selected file's encoding in the status bar, whose menu sets that of the game's files which are not UTF-8.
/// It also says why a character cannot be typed.
void installEncodingMenu(Shell& shell);

}  // namespace lacquer
