#pragma once

#include "core/assets/Limits.h"
#include "core/material/Result.h"

#include <QDir>
#include <QStringList>

#include <filesystem>
#include <optional>

namespace lacquer {

std::filesystem::path pathOf(std::string_view bytes);

/// The bytes of the name, which need not be UTF-8. Folders are parted by `/` on every system.
std::string bytesOf(const std::filesystem::path& path);

/// Where a link leads, if the path is one.
std::optional<std::filesystem::path> linkTargetOf(const std::filesystem::path& path);

/// Stops at the first match, since a game folder may hold thousands.
bool hasEntry(const QDir& folder, const QStringList& patterns, QDir::Filters kinds = QDir::AllEntries);

/// A text that differs once the file has changed.
std::string stampOfDiskFile(const std::filesystem::path& path);
std::string stampOfDiskFile(const QFileInfo& file);

/// Refuses a file of more than `limit` bytes without reading it.
Result<std::string> readDiskFile(std::string_view path, std::size_t limit);
Result<std::string> readDiskFile(const QString& path, std::size_t limit);

/// A change set of one file that replaces whatever is there: for Lacquer's private files, and a picture that the user
/// has named.
Result<> writeDiskFile(const QString& path, std::string_view bytes);

/// Text from a game's files for display: UTF-8 if it is that, otherwise Latin-1.
QString toQString(std::string_view bytes);
QStringList toQStrings(const std::vector<std::string>& texts);

}  // namespace lacquer
