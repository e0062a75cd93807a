#pragma once

#include "core/material/Material.h"

// Reads `Material::tools` as a script's lines are read: in any letter case, and with quotes or without.

namespace lacquer {

/// The keyword and its arguments. A blank line gives one empty word.
std::vector<std::string> wordsOfToolLine(std::string_view line);

/// Whether a line begins with these words.
bool hasToolLine(const Material& material, std::initializer_list<std::string_view> start);

/// Of the first line with that keyword; empty if there is none.
std::string toolArgumentOf(const Material& material, std::string_view keyword);

/// Water, slime or lava.
bool isLiquid(const Material& material);

}  // namespace lacquer
