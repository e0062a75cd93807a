#pragma once

#include <QAction>

namespace lacquer {

class ViewState;

/// Bloom, its settings, and the sky behind a preview. In a scene they edit the scene's own.
QList<QAction*> makeLookActions(ViewState& state, QWidget& viewport);

}  // namespace lacquer
