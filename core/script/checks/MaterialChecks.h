#pragma once

#include "core/script/compiler/CompiledMaterial.h"
#include "core/script/syntax/SyntaxTree.h"

#include <functional>

// Mistakes in materials that the engine accepts and draws, though not as their authors meant.

namespace lacquer {

/// What is known of where a material is used.
struct Wearers {
    bool level = false;
    bool model = false;
    /// A level puts it where a portal shows a camera's view.
    bool camera = false;
};

/// The checks that need only the values, and so serve both formats. `locate` gives the text behind a key.
std::vector<Diagnostic> checkValues(const Material& material, const std::function<Span(const Key&)>& locate,
                                    Wearers wearers);

/// The checks on how a script says things: lines that contradict each other, come too late or are missing.
std::vector<Diagnostic> checkDefinition(const SyntaxTree& tree, const ScriptDefinition& definition,
                                        const CompiledMaterial& compiled, Wearers wearers);

/// The stage's constant alpha, if it is so low that no pixel can pass the alpha test, however opaque the image.
std::optional<int> alphaThatNeverPasses(const Stage& stage);

/// Whether one can see through the stage while it writes depth everywhere, so that glass behind it is not drawn.
bool hidesGlassBehind(const Material& material, const Stage& stage);

Message glassIsHidden();

}  // namespace lacquer
