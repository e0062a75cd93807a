#pragma once

#include "core/editing/forms/Form.h"

namespace lacquer {

/// Extends an edit of a `.material.toml` definition to the values that a script would derive from what it changes. An
/// edit of a script comes back as it is, since the compiler does that there.
TextEdit withDerivedEdits(const FormTarget& target, TextEdit edit);

}  // namespace lacquer
