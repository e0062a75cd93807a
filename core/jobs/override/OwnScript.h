#pragma once

#include "core/game/Game.h"

namespace lacquer {

/// The file in which a new material of that name belongs: one named after the material's folder, which need not exist
/// yet. It never takes the name of another source's file, which it would hide, nor is it a copy of one.
GameFile fittingFileFor(const Game& game, std::string_view material, Format format, const Destination& destination);

/// The same, in the strongest game folder.
GameFile fittingFileFor(const Game& game, std::string_view material, Format format = Format::Script);

}  // namespace lacquer
