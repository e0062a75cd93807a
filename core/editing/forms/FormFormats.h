#pragma once

#include "core/editing/forms/Form.h"

// What the forms of the two formats share.

namespace lacquer {

/// No real material comes near this, and a row for each of thousands of lines would stall the window.
inline constexpr std::size_t mostFormRows = 200;

/// How bright a colour wave may get before the game clips it.
struct WaveCeilings {
    double color = 1;
};

/// The choices that a form offers: those of the dialect, without other spellings.
std::vector<FieldOption> optionsOf(std::span<const Choice> choices, Dialect dialect);

/// Whether each of the keyword's lines switches on one named flag.
bool isFlagKeyword(const Keyword& keyword);

/// The row of ticks for such a keyword. `words` are the flags that are on, as written.
FormRow flagRow(const Keyword& keyword, const std::vector<std::string>& words, Dialect dialect);

/// Says when a line takes effect, if that is not as the preview shows it.
std::optional<RowNote> audienceNote(const Keyword& keyword, const Choice* choice = nullptr);

bool containsIgnoringCase(std::span<const std::string_view> words, std::string_view word);

}  // namespace lacquer
