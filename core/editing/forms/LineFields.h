#pragma once

#include "core/editing/forms/FormFormats.h"

// One line of a script as fields, from the keyword table.

namespace lacquer {

/// The directive's keyword must be known.
std::vector<Field> lineFields(const Directive& directive, Dialect dialect, const WaveCeilings& ceilings);

/// Changes only the words that must change. Required arguments that are missing get their examples.
TextEdit changeLineFields(const Directive& directive, Dialect dialect, const std::vector<FieldChange>& changes);

/// Gives the directive these words, of which the first is the keyword. Those that stay keep their bytes.
TextEdit rewriteWords(const Directive& directive, const std::vector<std::string>& words);

/// Whether the keyword gives a stage its image, so that another such keyword can take its place.
bool isImageKeyword(const Keyword& keyword);

}  // namespace lacquer
