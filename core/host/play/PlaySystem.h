#pragma once

#include "core/material/Result.h"

#include <QStringList>

class QObject;
class QProcess;

// All that differs between systems in starting a game.

namespace lacquer {

/// The `PATH`, and the folders of games that it often lacks.
QStringList programFolders();
/// What the file of a program may be called, such as `ioquake3.x86_64`.
QStringList programFileNames(const QString& name);

/// The folder that the program must be told to find an installed game in. Empty for a launcher script, which knows.
QString installFolderToName(const QString& program, const QString& baseFolder);

/// Whether the engine is given a link in place of that folder, whose own path may hold anything.
bool isNamedByLink(const QString& installFolder);

/// Makes `link` lead to a file or folder, unless it does already. On Windows it holds what the target does now.
Result<> linkTo(const QString& target, const QString& link);

/// Has the process end when we do, even if we are killed.
void endWithUs(QProcess& process);

/// Calls back for each line that is typed into our standard input, as long as `context` lives.
void onEnterKey(QObject& context, const std::function<void()>& call);

/// Calls back when we are asked to end, as by Ctrl+C, in place of ending at once.
void onInterrupt(QObject& context, const std::function<void()>& call);

}  // namespace lacquer
