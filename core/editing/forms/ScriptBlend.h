#pragma once

#include "core/material/Material.h"
#include "core/script/syntax/SyntaxTree.h"

// Between a blend and a script's words for it.

namespace lacquer {

const Keyword& blendKeyword(Dialect dialect);
bool isBlendKeyword(const Keyword& keyword);

/// What the game makes of a blend line on its own.
Blend blendOf(const Directive& directive, Dialect dialect);

/// The factors that a script may give as the source or as the destination.
std::vector<const Choice*> blendFactorChoices(bool source, Dialect dialect);

/// The arguments that say the blend: one word if `preferShort` and there is one. Empty if a script cannot say it.
std::vector<std::string> blendWords(Blend blend, bool preferShort, Dialect dialect);

}  // namespace lacquer
