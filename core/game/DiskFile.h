#pragma once

#include "core/material/Result.h"

#include <QString>

namespace lacquer {

/// Refuses a file of more than `limit` bytes without reading it.
Result<std::string> readDiskFile(const QString& path, std::size_t limit);

/// Replaces the file atomically, making its folder if need be. After a failure the old file is whole.
Result<> writeDiskFile(const QString& path, std::string_view bytes);

/// Text from a game's files for display: UTF-8 if it is that, otherwise Latin-1.
QString toQString(std::string_view bytes);

}  // namespace lacquer
