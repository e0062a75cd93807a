#pragma once

#include "core/game/mapcompiler/MapMaterials.h"
#include "core/jobs/ChangeSet.h"

// The level editor and the map compiler read only the scripts that some `shaderlist.txt` names, if there is one.

namespace lacquer {

/// The script's name as a list spells it.
std::string shaderListEntry(const GameFile& script);

/// Also true where a list cannot be read.
bool isOnShaderList(const Game& game, const GameFile& script);

/// Adds the entry to a list's text, or takes it out of its comment.
Replacement addToShaderList(std::string_view list, const std::string& entry);

/// Puts a loose script on the list of its own folder. Nothing if some list has it.
std::optional<FileChange> listScript(const Game& game, const GameFile& script);

}  // namespace lacquer
