#pragma once

#include "core/game/files/FileSystem.h"

// The patterns of `ReleaseRules` and of the project file. They ignore case, and take `\` for `/`.

namespace lacquer {

/// `*` is any text without a slash, `**` any text, `{n}` a number and `{w}` a word. `%` is `name`, if one is given.
bool matchesPattern(std::string_view pattern, std::string_view text, std::string_view name = {});

/// The pattern with the name in place of each `%`.
std::string withName(std::string_view pattern, std::string_view name);

/// What every match starts with.
std::string fixedStartOf(std::string_view pattern, std::string_view name = {});

/// What macOS and Windows leave in folders and archives.
bool isSystemLeftover(std::string_view path);

/// The used copy of each file that matches and is no leftover, sorted by name.
std::vector<const GameFile*> filesMatching(const FileSystem& files, std::string_view pattern,
                                           std::string_view name = {});

}  // namespace lacquer
