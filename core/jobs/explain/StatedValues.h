#pragma once

#include "core/jobs/explain/Explain.h"

namespace lacquer {

/// One or several values as a script would say them: "blendFunc" and "add".
struct StatedValue {
    /// A keyword, or plain words for what no keyword says.
    Message word;
    Message value;
    /// The first of the explicit values behind it, with the explanations of them all.
    ExplainedValue source;
    /// True also for a shorthand, which the compiler counts as a rule.
    bool written = false;
};

/// Some or all of `explainValues(material)` in a script's words. Left out is what only repeats the text, such as the
/// name, and what goes without saying, such as that `map` tiles its image.
std::vector<StatedValue> inScriptWords(const std::vector<ExplainedValue>& values, const ResolvedMaterial& material,
                                       Dialect dialect);

}  // namespace lacquer
