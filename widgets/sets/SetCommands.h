#pragma once

#include <QStringList>

#include <functional>
#include <string>

namespace lacquer {

class Shell;

/// Adds the commands that make materials: one, a set from images, or a family.
void installSetCommands(Shell& shell);

/// Offers materials for an image, several, or a folder of them. False if the paths are none of that.
bool offerMaterialsFor(Shell& shell, const QStringList& paths);
/// Gives the path of an image from the disk in the game. If it lies outside, or the engine cannot use it, a copy is
/// offered first.
void bringImageIntoGame(Shell& shell, const QString& path, const std::function<void(const std::string&)>& use);

}  // namespace lacquer
