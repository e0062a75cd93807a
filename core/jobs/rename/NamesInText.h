#pragma once

#include "core/jobs/rename/NameRole.h"
#include "core/material/TextEdit.h"
#include "core/script/syntax/SyntaxTree.h"

// Each gives the edit that changes a text's names, with a replacement for each. Comments are left alone.

namespace lacquer {

struct GameFile;
class SourceFile;

using TextRenames = std::function<TextEdit(std::string_view text, const Renamer& rename)>;

/// Null for a file that is no text with names. Scripts and explicit files are not asked about.
TextRenames renamesForKindOf(const GameFile& file);

TextEdit renamesInSource(const SourceFile& source, Dialect dialect, const Renamer& rename);

/// A definition that no longer shares its name with its image gets that image written out.
TextEdit renamesInScript(const SyntaxTree& script, const Renamer& rename);

TextEdit renamesInExplicitFile(std::string_view text, Dialect dialect, const Renamer& rename);
TextEdit renamesInScene(std::string_view text, const Renamer& rename);

/// The patterns of what a release holds.
TextEdit renamesInProjectFile(std::string_view text, const Renamer& rename);
/// The level editor's file. Its faces leave out `textures/`.
TextEdit renamesInMapSource(std::string_view text, const Renamer& rename);

/// Every word that looks like a path, in a skin, a level's entities, a script of the game or a model in text form.
TextEdit renamesInGameText(std::string_view text, const Renamer& rename);

/// An ASE model or an OBJ model's materials, whose paths may start anywhere above the game.
TextEdit renamesInModelSource(std::string_view text, const Renamer& rename);

TextEdit renamesInShaderList(std::string_view text, std::string_view script, std::string_view newName);

}  // namespace lacquer
