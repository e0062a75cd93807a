#pragma once

namespace lacquer {

class Shell;

/// Asks what to put on a web page, shows what that takes from the base game, and writes it.
void askForWebPage(Shell& shell);

}  // namespace lacquer
