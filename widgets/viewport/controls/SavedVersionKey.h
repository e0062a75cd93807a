#pragma once

class QAction;
class QWidget;

namespace lacquer {

class ViewState;

/// Shows the saved version while a key is held, wherever the focus is, or for as long as the action is checked.
QAction* makeSavedVersionAction(ViewState& state, QWidget* parent);

}  // namespace lacquer
