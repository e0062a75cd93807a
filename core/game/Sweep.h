#pragma once

#include "core/game/Game.h"

// Going through many of a game's definitions, on all cores and in little memory.

namespace lacquer {

/// Calls `work(i)` for each i below `count`, side by side. No pointer into a syntax tree may outlive the call.
void sweep(std::size_t count, const std::function<void(std::size_t)>& work, const Progress& progress = {});

/// Compiles the definitions side by side, and gives each to `take` in turn.
void compileEach(const Game& game, std::span<const DefinitionRef> definitions,
                 const std::function<void(const DefinitionRef&, const CompiledMaterial&)>& take,
                 const Progress& progress = {});

/// The definitions in use that are wanted, or else whose text may name one of the images; sorted by name.
std::vector<DefinitionRef> definitionsAround(const Game& game, const std::function<bool(const SourceFile&)>& isWanted,
                                             const std::function<std::vector<std::string>()>& images,
                                             const Progress& progress = {});
/// As the wanted sources spell them.
std::vector<std::string> imagesNamedIn(const Game& game, const std::function<bool(const SourceFile&)>& isWanted);

}  // namespace lacquer
