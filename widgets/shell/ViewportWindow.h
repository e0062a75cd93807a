#pragma once

namespace lacquer {

class Shell;

/// Adds the command that moves the shell's viewport to a window of its own, for a second monitor, and back. Where it
/// was comes back at the next start.
void installViewportWindow(Shell& shell);

}  // namespace lacquer
