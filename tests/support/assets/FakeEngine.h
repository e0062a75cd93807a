#pragma once

#include "tests/support/assets/GameFolder.h"

#ifdef Q_OS_WIN
#define SKIP_WITHOUT_SHELL() QSKIP("The stand-in for the engine is a shell script.")
#else
#define SKIP_WITHOUT_SHELL() static_cast<void>(0)
#endif

namespace lacquer {

/// A home folder, which becomes ours, with World of Padman installed in it. The game's program is a shell script that
/// writes down what it is told.
class FakeEngine {
public:
    FakeEngine();

    const GameFolder& home() const { return m_home; }
    QString program() const { return m_home.path("Games/padman/wop.x86_64"); }
    QString baseGame() const { return m_home.path("Games/padman/wop"); }

    /// Shell commands that it runs whenever it loads, such as `echo WARNING: …` or `exit 3`.
    void onLoad(std::string_view commands) const;
    /// A line for each start, with its arguments, and for each command.
    QStringList log() const;
    /// The game folder in its private home.
    QString gameFolder(std::string_view mod = "lacquer") const;

private:
    GameFolder m_home;
};

}  // namespace lacquer
