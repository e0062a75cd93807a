#pragma once

#include "core/material/explicit/FormatKey.h"

namespace lacquer {

/// One value of a material as the explicit format has it, with the key that describes it.
struct FormatNode {
    const FormatKey* key = nullptr;
    /// Such as "stage.0.depth.write"; empty for the root.
    std::string path;
    /// For a boolean or a number.
    double number = 0;
    /// For a text, and a choice's name.
    std::string text;
    /// For a choice, and for a table that has a selector.
    const FormatChoice* choice = nullptr;
    /// A table's values or a list's entries.
    std::vector<FormatNode> children;

    /// The node of that path, or null.
    const FormatNode* find(std::string_view wanted) const;
};

FormatNode formatNodeOf(const Material& material);
FormatNode formatNodeOf(const Stage& stage);

/// `value` is what the key's binding locates.
FormatNode formatNodeOf(const FormatKey& key, void* value, std::string path);

/// A value for a key or list entry that is new. `selected` is a choice of the table's selector.
FormatNode neutralNode(const FormatKey& key, const FormatChoice* selected = nullptr);

/// "stage.0" and "depth" give "stage.0.depth".
std::string childPath(std::string_view parent, std::string_view name);

/// The value as TOML on one line: `3`, `"back"`, `[0.1, 0.0]`, `{ kind = "white" }`.
std::string tomlText(const FormatNode& node);

/// In quotes, valid as both TOML and JSON. Bytes that are not UTF-8 are read as Latin-1.
std::string tomlString(std::string_view text);

}  // namespace lacquer
