#pragma once

#include "core/jobs/rename/NameRole.h"
#include "core/script/syntax/SyntaxTree.h"

// Each gives a text with its names changed, and every other byte as it was. Comments are left alone.

namespace lacquer {

/// A definition that no longer shares its name with its image gets that image written out.
std::string renamedInScript(const SyntaxTree& script, const Renamer& rename);

std::string renamedInExplicitFile(std::string_view text, Dialect dialect, const Renamer& rename);
std::string renamedInScene(std::string_view text, const Renamer& rename);

/// The patterns of what a release holds.
std::string renamedInProjectFile(std::string_view text, const Renamer& rename);
/// The level editor's file. Its faces leave out `textures/`.
std::string renamedInMapSource(std::string_view text, const Renamer& rename);

/// Every word that looks like a path, in a skin, a level's entities, a script of the game or a model in text form.
std::string renamedInGameText(std::string_view text, const Renamer& rename);

/// An ASE model or an OBJ model's materials, whose paths may start anywhere above the game.
std::string renamedInModelSource(std::string_view text, const Renamer& rename);

std::string renamedInShaderList(std::string_view text, std::string_view script, std::string_view newName);

}  // namespace lacquer
