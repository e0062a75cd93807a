#pragma once

#include "core/game/Game.h"

namespace lacquer {

/// A stage for a common purpose, to start from.
struct StageRecipe {
    std::string_view id;
    /// Both translatable.
    const char* title = "";
    const char* help = "";
    /// Script lines. IMAGE stands for the material's main image, and GLOW for the image that lights it up.
    std::string_view lines;
};

std::span<const StageRecipe> stageRecipes();

/// The recipe as a script's stage, fitted to the material that it will join.
std::string recipeStage(const StageRecipe& recipe, const Game& game, const Material& material);

}  // namespace lacquer
