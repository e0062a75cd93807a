#pragma once

namespace lacquer {

class Shell;
class Shortcuts;

/// Adds the manual's panel, and F1, which opens it at the keyword or key at the caret.
void installManual(Shell& shell, const Shortcuts& shortcuts);

}  // namespace lacquer
