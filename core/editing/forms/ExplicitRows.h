#pragma once

#include "core/editing/forms/FormFormats.h"
#include "core/material/explicit/FormatNode.h"

// The rows of a `.material.toml` definition, from the format's description. A row's id is its path.

namespace lacquer {

struct BoundRow {
    FormRow row;
    /// What each field stands for; null for a view of other fields.
    std::vector<const FormatNode*> nodes;
};

struct ExplicitRows {
    std::vector<BoundRow> rows;
    std::vector<Addition> additions;
};

/// `root` holds the target's whole material, and must outlive the result.
ExplicitRows explicitRows(const FormTarget& target, const FormatNode& root, const WaveCeilings& ceilings);

/// The words that a form offers in place of the key's number.
std::vector<FieldOption> numberNames(const FormatKey& key);

/// A tool line's first word, and the rest.
std::pair<std::string_view, std::string_view> splitToolLine(std::string_view line);

}  // namespace lacquer
