#pragma once

#include "tests/support/assets/GameFolder.h"

namespace lacquer {

/// A home folder, which becomes ours, with World of Padman installed in it. The game's program only writes down
/// what it is told.
class FakeEngine {
public:
    FakeEngine();

    const GameFolder& home() const { return m_home; }
    QString program() const;
    QString baseGame() const { return m_home.path("Games/padman/wop"); }

    /// What it does whenever it loads, a step to a line: `echo TEXT`, `crash LAST_WORDS`, `quit`, `quit on COMMAND`,
    /// `freeze`, or `change settings`, which first logs their first line.
    void onLoad(std::string_view steps) const;
    /// A line for each start, with its arguments, and for each command.
    QStringList log() const;
    /// The game folder in its private home.
    QString gameFolder(std::string_view mod = "lacquer") const;

private:
    GameFolder m_home;
    QString m_privateHome;
};

}  // namespace lacquer
