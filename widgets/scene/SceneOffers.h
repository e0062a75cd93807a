#pragma once

class QAction;

namespace lacquer {

class Workspace;

/// Keeps the action out of sight unless a scene is open or the game has one.
void showWhereScenesAre(QAction& action, const Workspace& workspace);

}  // namespace lacquer
