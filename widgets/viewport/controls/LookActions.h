#pragma once

#include <QAction>

namespace lacquer {

class ViewState;

/// Bloom, its settings, and the sky behind a preview. In a scene they edit the scene's own. Elsewhere bloom is
/// offered only if the engine has one.
QList<QAction*> makeLookActions(ViewState& state, QWidget& viewport);

}  // namespace lacquer
