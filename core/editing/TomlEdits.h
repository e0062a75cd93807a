#pragma once

#include "core/game/SourceFile.h"
#include "core/material/explicit/FormatNode.h"

// Small edits of a `.material.toml` definition, however its author laid it out: with inline tables, dotted keys or
// headers. Each gives an empty edit if the text lacks what it would have to change.

namespace lacquer {

// The source of each definition must be a `.material.toml` file.

/// Null if the key is not written.
const KeySource* sourceOf(const DefinitionRef& definition, std::string_view path);

TextEdit replaceValue(const DefinitionRef& definition, const FormatNode& node, std::string text);

/// The same with `text` as the spelling of `value`. The comment that names a sort changes with it.
TextEdit setValue(const DefinitionRef& definition, const FormatNode& node, const FormatNode& value, std::string text);

/// Gives a table another `kind` or `base`, and with it that choice's keys. Keys that both have keep their values.
TextEdit switchKind(const DefinitionRef& definition, const FormatNode& table, const FormatChoice& choice);

/// The entries of the list at that path, each with its comments.
std::vector<Span> listPieces(const DefinitionRef& definition, std::string_view path);

TextEdit insertEntry(const DefinitionRef& definition, const FormatNode& list, std::size_t position,
                     const FormatNode& entry);

/// Puts text that starts with a `[[header]]` of the list among its entries.
TextEdit insertSection(const DefinitionRef& definition, std::string_view path, std::size_t position,
                       std::string_view section);

TextEdit removeEntry(const DefinitionRef& definition, const FormatNode& list, std::size_t index);

/// Whether the list's entries stand under `[[headers]]`, as against between brackets.
bool hasHeaders(const DefinitionRef& definition, std::string_view path);

}  // namespace lacquer
