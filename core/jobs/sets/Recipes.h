#pragma once

#include "core/game/SourceFile.h"

#include <span>
#include <string>
#include <vector>

namespace lacquer {

/// A starting point for a new material: a template in `resources/recipes`, or a lit material.
struct Recipe {
    std::string_view id;
    /// Both are translatable.
    const char* title = "";
    const char* description = "";
    bool usesAlpha = false;
};

std::span<const Recipe> allRecipes();
/// Null for an unknown id.
const Recipe* recipeNamed(std::string_view id);

/// The images of a new material, by their paths in the game. Any may be missing; without a frame it is white.
struct Ingredients {
    /// More than one are an animation.
    std::vector<std::string> frames;
    std::vector<std::string> glows;
    std::string normal;
    std::string specular;
    /// It may be the normal map, which then holds it in its alpha.
    std::string height;
    /// What the six faces start with.
    std::string skyBox;
    bool hasGradient = false;
};

/// Explicit where the engine's scripts cannot say what the recipe makes.
Format formatOf(const Recipe& recipe, Dialect dialect);
/// The definition, as a whole file of that format.
std::string recipeText(const Recipe& recipe, std::string_view name, const Ingredients& ingredients, Dialect dialect);

}  // namespace lacquer
