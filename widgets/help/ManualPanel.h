#pragma once

namespace lacquer {

class Shell;

/// Adds the manual's panel, and F1, which opens it at the keyword or key at the caret.
void installManual(Shell& shell);

}  // namespace lacquer
