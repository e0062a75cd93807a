#pragma once

class QToolBar;

namespace lacquer {

class ViewState;
class ViewSurface;

/// A button that is there while something on view is missing or damaged, and lists what.
void addNoticeButton(ViewState& state, ViewSurface& surface, QToolBar& bar);

}  // namespace lacquer
