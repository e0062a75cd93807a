#pragma once

#include "core/editing/forms/Form.h"

// One form for several materials. The first target is the one whose form is shown.

namespace lacquer {

/// Leaves the rows of the first target's form that all have, and says where their values differ. A line that some lack
/// can be added.
Form sharedForm(Form first, const std::vector<FormTarget>& targets);

/// Each gives an edit for each target. Fields that are not named keep each target's own value, and so do other ticks.
std::vector<TextEdit> changeSharedFields(const std::vector<FormTarget>& targets, std::string_view row,
                                         const std::vector<FieldChange>& changes);
/// To those that may have another such line.
std::vector<TextEdit> addToSharedForm(const std::vector<FormTarget>& targets, std::string_view addition,
                                      std::string_view kind);

}  // namespace lacquer
