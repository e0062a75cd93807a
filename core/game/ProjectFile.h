#pragma once

#include "core/game/Encoding.h"
#include "core/material/Result.h"
#include "core/script/Dialect.h"

namespace lacquer {

inline constexpr std::string_view projectFileName = "lacquer.toml";

/// A longer one could nest its keys deeper than the TOML library survives.
inline constexpr std::size_t longestProjectFile = 16384;

/// What a team agrees on for a mod.
struct ProjectFile {
    /// Weakest first, as written: from the mod's folder.
    std::vector<std::string> baseGames;
    std::optional<Dialect> dialect;
    /// The other engines that the mod is played on.
    std::vector<Dialect> alsoCheck;
    /// A program's name without a folder, so that a downloaded mod cannot have its own files run.
    std::string engine;
    std::vector<std::string> disabledChecks;
    /// Patterns of paths that every release holds, and that none does.
    std::vector<std::string> packAdd;
    std::vector<std::string> packExclude;
    /// That of the files which are not UTF-8.
    std::optional<Encoding> encoding;
};

/// A failure names the file, the line and the cause.
Result<ProjectFile> parseProjectFile(std::string_view text, std::string_view path);

}  // namespace lacquer
