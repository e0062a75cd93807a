#pragma once

#include "core/material/Material.h"
#include "core/script/Dialect.h"

// In a script some values follow from others, such as a stage's fading in fog from its blend. An explicit material
// spells them all out, so an edit of one value has to bring the others along, or no script could say the result.

namespace lacquer {

/// `after` with its derived values as the compiler would give them. A value stays if the edit itself set it, or if it
/// already differed from the compiler's in `before`: both are the author's choice. `editedStage` is -1 for an edit of
/// the material's own values or of its list of stages.
Material withDerivedValues(const Material& before, Material after, int editedStage, Dialect dialect);

}  // namespace lacquer
