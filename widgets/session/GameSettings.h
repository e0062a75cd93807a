#pragma once

#include "core/script/Dialect.h"

#include <QObject>

class QMenu;
class QToolButton;

namespace lacquer {

class Shell;
class Workspace;

/// The open game's dialect, which it suggests from the scripts, and its base game. Both are remembered for each game.
class GameSettings : public QObject {
    Q_OBJECT

public:
    explicit GameSettings(Shell& shell);

private:
    void chooseDialect(Dialect dialect);
    void chooseBaseGame();
    void showDialect();
    void suggestDialect();
    void offerDialect(Dialect dialect);

    Shell& m_shell;
    Workspace& m_workspace;
    QMenu* m_dialects;
    QToolButton* m_button;
};

}  // namespace lacquer
