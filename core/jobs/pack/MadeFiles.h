#pragma once

#include "core/jobs/needs/LevelNeeds.h"
#include "core/jobs/pack/BaseGame.h"

// The small files that packing writes itself.

namespace lacquer {

/// An arena file, or what the game has in its place, with the level's title and game types as its entities give them.
std::string menuEntryFor(const ReleaseRules& rules, std::string_view name, const LevelOutline& outline);

/// The author's own lines, and then a line for each further package of the base game that the level draws on.
std::string dependencyList(std::string_view own, const std::vector<Need>& needs, const BaseGame& base);

}  // namespace lacquer
