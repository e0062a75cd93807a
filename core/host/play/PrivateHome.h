#pragma once

#include "core/host/play/Engine.h"
#include "core/jobs/play/Launch.h"

#include <QLockFile>

namespace lacquer {

/// The folder that a test game gets in place of the player's user folder, since it saves its settings there. It holds
/// links to the folders and pk3s of a plan, named so that the engine reads them in the plan's order.
class PrivateHome {
public:
    /// Takes a folder in the user's cache that no other Lacquer is using. It stays, with the game's screenshots.
    static Result<PrivateHome> claim();
    /// The folder that `claim` tries at that attempt.
    static QString place(int attempt = 0);

    const QString& path() const { return m_path; }

    /// Before a start: copies the player's settings, and removes what a crashed game left.
    Result<> prepare(const Engine& engine, const Launch& launch) const;
    /// Safe while the game runs. Gives a text that differs if the game must load the level anew to see the layers.
    Result<QString> layOut(const PlayPlan& plan, const Launch& launch) const;

private:
    QString gameFolder(const Launch& launch) const;

    QString m_path;
    std::shared_ptr<QLockFile> m_lock;
};

/// How the engine is started with that home. It changes nothing on the disk.
Launch launchFor(const Engine& engine, Dialect dialect, const QString& home);

}  // namespace lacquer
