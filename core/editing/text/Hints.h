#pragma once

#include "core/game/Game.h"

// What an editor shows in and over a script's text without being asked. An explicit file has neither.

namespace lacquer {

/// A value that the script does not write, and that its author may not expect.
struct ImpliedHint {
    /// The end of the line, name or brace that brings it about.
    std::uint32_t offset = 0;
    /// As a script would say it: "rgbGen" and "identityLighting".
    Message word;
    Message value;
    Message reason;
};

std::vector<ImpliedHint> impliedHintsIn(const Game& game, const SourcePointer& source, Span range);

/// What the line that is being typed takes.
struct Signature {
    /// Such as "tcMod scroll <s per second> <t per second>".
    std::string text;
    /// In `text`.
    std::vector<Span> parameters;
    /// The one at the caret; past the last once all are written.
    std::size_t active = 0;
    Message help;
};

std::optional<Signature> signatureAt(const SourceFile& source, std::uint32_t offset);

}  // namespace lacquer
