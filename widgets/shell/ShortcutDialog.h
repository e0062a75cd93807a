#pragma once

namespace lacquer {

class Shell;
class Shortcuts;

/// Adds the dialog that lists and changes every key, and the gesture that drags a number.
void installShortcutDialog(Shell& shell, Shortcuts& shortcuts);

}  // namespace lacquer
