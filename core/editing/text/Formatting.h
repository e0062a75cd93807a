#pragma once

#include "core/material/TextEdit.h"
#include "core/script/syntax/SyntaxTree.h"

namespace lacquer {

/// Gives each brace and keyword a line of its own, indents by `unit`, and tidies blanks and empty lines. Only white
/// space changes, and never so that an engine or the map compiler makes something else of the script: a material in
/// which one of them minds a line break keeps its lines.
TextEdit formatScript(const SyntaxTree& script, std::string_view unit);

}  // namespace lacquer
