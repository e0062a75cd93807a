#pragma once

namespace lacquer {

class Shell;

/// Adds the form of the selected material or stage.
void installProperties(Shell& shell);

}  // namespace lacquer
