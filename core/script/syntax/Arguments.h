#pragma once

#include "core/script/syntax/SyntaxTree.h"

namespace lacquer {

/// How many of the tokens `bindArguments` gives to the keyword.
std::size_t countArguments(const Keyword& keyword, std::span<const Token> tokens, Dialect dialect);

}  // namespace lacquer
