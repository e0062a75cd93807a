#pragma once

#include "core/script/Dialect.h"

#include <QObject>

class QAction;
class QMenu;
class QToolButton;

namespace lacquer {

class Shell;
class Workspace;

/// The open game's dialect, the other engines that it is checked for, and its base game. All are remembered for each
/// game. Where nothing else tells the dialect, it suggests one from the scripts.
class GameSettings : public QObject {
    Q_OBJECT

public:
    explicit GameSettings(Shell& shell);

private:
    void chooseDialect(Dialect dialect);
    void setAlsoChecked(Dialect dialect, bool checked);
    void chooseBaseGame();
    void showDialect();
    void announceDialect();
    void suggestDialect();
    void offerDialect(Dialect dialect);

    Shell& m_shell;
    Workspace& m_workspace;
    QMenu* m_dialects;
    QToolButton* m_button;
    /// A line of the menu that says why the dialect was chosen.
    QAction* m_reason;
};

}  // namespace lacquer
