#pragma once

#include "core/game/Game.h"

#include <functional>

namespace lacquer {

constexpr bool isSound(Verdict verdict) {
    return verdict == Verdict::Accepted || verdict == Verdict::NothingToDraw;
}

bool hasSomethingToDraw(const Material& material);

struct StageChoice {
    /// Is asked for each stage as written.
    std::function<bool(int stage)> shows;
    /// A stage that multiplies is then drawn as it is.
    bool solo = false;
    Usage usage = Usage::Any;
    PlayerSettings settings;
};

/// The definition without some stages. What is left keeps the place of `whole` in the order, and is visible without the
/// stages that it relied on.
CompiledMaterial compileVisibleStages(const Game& game, const DefinitionRef& definition, const CompiledMaterial& whole,
                                      const StageChoice& choice);

}  // namespace lacquer
