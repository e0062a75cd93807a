#pragma once

namespace lacquer {

class Shell;
class ViewState;

/// Opens the scene that was open when the window last closed, and notes the one for the next start.
void keepSceneBetweenSessions(Shell& shell, ViewState& view);

}  // namespace lacquer
