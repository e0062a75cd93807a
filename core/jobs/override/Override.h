#pragma once

#include "core/game/Game.h"

#include <set>

// How to make the game use some definitions, and change no other material.
//
// An engine reads one copy of each script's name, and the copy's place decides whose definitions win. So a definition
// is overridden by a copy of its script, and that copy changes the winner of every other name that the script shares.
// Where packages beat that copy, the definition goes into an extended script, if the engine has those.

namespace lacquer {

struct ScriptText {
    GameFile file;
    std::string bytes;
};

struct OverrideRequest {
    /// Files to write in any case.
    std::vector<ScriptText> texts;
    /// Definitions in scripts, of this game or any other, that the game is to use.
    std::vector<DefinitionRef> winners;
    /// Names in lower case whose definition the user has taken away or brought back, so that any outcome is right.
    std::set<std::string> freeNames;
};

/// The scripts to write: `texts`, and copies in the destination of as few others as need be. A definition that would
/// win by mistake is switched off in them. The result is tried on the game's own load order, and holds for any order of
/// loose files. The game must have a place for the destination, as `openGame` makes.
Result<std::vector<ScriptText>> planOverride(const GamePointer& game, const OverrideRequest& request,
                                             const Destination& destination);

/// The definition in a script that the engine uses, and those that it may use on another machine. The order inside the
/// container `unordered` counts as open too.
std::vector<DefinitionRef> possibleWinners(const Game& game, std::string_view name, const std::string& unordered = {});

/// The game as a pure server has it, as far as the destination is concerned: a patch can neither hide the loose scripts
/// beside it nor count on them.
GamePointer withoutLooseScriptsAbove(const GamePointer& game, const Destination& destination);

/// Whether the destination is a folder, and a stronger source has a script of this path.
bool wouldBeHidden(const Game& game, std::string_view path, const Destination& destination);

/// Whether two definitions in scripts have the same words, in any layout and with any comments.
bool haveSameWords(const DefinitionRef& a, const DefinitionRef& b);

/// Whether the engine cannot tell two definitions in scripts apart.
bool areSameToEngine(const Game& game, const DefinitionRef& a, const DefinitionRef& b);

/// Whatever their names and their lines for the tools.
bool drawAlike(const CompiledMaterial& a, const CompiledMaterial& b);

}  // namespace lacquer
