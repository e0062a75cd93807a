#pragma once

#include "core/jobs/checks/AssetReport.h"

namespace lacquer {

/// What each level names and does not get, its lightmaps, its bot file, and the engine's limits.
void checkLevels(AssetReport& report, const Progress& progress);

/// What spoils a level although it gets all that it names: the engine's limits, and lightmaps that it does not use.
std::vector<Problem> faultsOfLoading(const Game& game, const GameFile& level, const std::vector<Need>& needs);

/// Says so if the format, such as "IBSP 47", is one that only other engines load.
Message foreignLevelFormat(const GameFile& level, std::string_view format, Dialect dialect);

std::string botFilePath(std::string_view level);

/// Says so if the level has a bot file that was not made for this checksum.
Message staleBotFile(const FileSystem& files, const GameFile& level, std::uint32_t checksum);

}  // namespace lacquer
