#pragma once

#include "core/game/Game.h"
#include "core/jobs/sets/SetPlan.h"

#include <QStringList>

// Images on the disk or in the game, as `core/jobs/sets` takes them.

namespace lacquer {

/// Whether Lacquer can read it, even if no engine does.
bool isImageFile(const QString& path);
QString imageFileFilter();
/// Whether it holds images, and nothing that makes it a game's folder.
bool isFolderOfImages(const QString& path);
/// Its path in the game, if it lies in one of the folders that games keep images in. Else empty.
QString pathInGame(const QString& path, const FileSystem& files);

/// Those below the folder. It stops one past `mostSetImages`.
QStringList imageFilesIn(const QString& folder, bool withSubfolders, const Progress& progress = {});
std::vector<FoundImage> foundOnDisk(const QString& folder, const QStringList& paths, const FileSystem& files);

Result<Proposal> proposalForFile(const QString& path, const FileSystem& files);
/// For an image's name as a script has it.
Result<Proposal> proposalForGameImage(const QString& name, const std::shared_ptr<const FileSystem>& files);

/// What was found besides the image itself, such as "8 frames, glow".
QString partsInWords(const Proposal& proposal);
/// A sentence for each image that is not copied as it is.
QStringList conversionsInWords(const PlacedMaterial& material);

}  // namespace lacquer
