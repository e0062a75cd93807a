#pragma once

class QToolBar;

namespace lacquer {

class Shell;
class ViewSurface;

/// Screenshots and frame sequences, in the View menu and under a button.
void addCaptureActions(Shell& shell, ViewSurface& surface, QToolBar& bar);

}  // namespace lacquer
