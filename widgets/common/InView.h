#pragma once

#include <functional>

class QWidget;

namespace lacquer {

/// Calls `changed` when the panel comes into view or leaves it. Qt counts a dock behind another's tab as visible, but
/// this does not.
void followInView(QWidget& panel, std::function<void(bool)> changed);

}  // namespace lacquer
