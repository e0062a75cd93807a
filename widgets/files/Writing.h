#pragma once

#include "core/host/ChangeWriter.h"

#include <QString>

// The window's way to the disk. It asks before anything is lost, and tells of a failure.

namespace lacquer {

class Shell;

/// False if the user said no or the writing failed, after which nothing has changed. `advice` follows a failure.
bool writeAsking(Shell& shell, const ChangeSet& changes, const QString& advice = {});

/// Plans and writes as a task with that title, and then calls `written`. Cancel leaves the disk as it was.
void writeInBackground(Shell& shell, const QString& title,
                       const std::function<Result<ChangeSet>(const Progress&)>& plan,
                       const std::function<void()>& written);

/// Writes changes that the user has seen, and refuses them if one would lose something since.
void writeWholeInBackground(Shell& shell, const QString& title, const std::shared_ptr<const ChangeSet>& changes,
                            const std::function<void()>& written);

}  // namespace lacquer
