#pragma once

namespace lacquer {

class Shell;

/// Set if the Inspector and hover name a script's values by the keys of the explicit format.
inline constexpr char explicitKeysSetting[] = "text/explicitKeys";

/// Every value of the selected material, with its reason.
void installInspector(Shell& shell);

/// The status bar's line on what the map compiler must do again after an edit.
void installCompileLine(Shell& shell);

/// When the selected material is drawn, and why.
void installSortView(Shell& shell);

/// Every definition of the selected name, and which one the game uses.
void installDefinitions(Shell& shell);

/// The selected material in the other format.
void installExplicitView(Shell& shell);

}  // namespace lacquer
