#pragma once

#include "core/game/Game.h"
#include "core/jobs/explain/StatedValues.h"

namespace lacquer {

/// A value of the compiled material that the hovered text decides.
struct HoverValue {
    /// A path of the explicit format, and its value as TOML.
    std::string key;
    std::string value;
    /// Empty for a value that is simply written here.
    Message reason;
};

/// Everything is plain text.
struct Hover {
    Span span;
    /// The keyword with its arguments, the key, or the material's name.
    std::string title;
    /// Help, then remarks such as "This line only acts when the map is compiled."
    std::vector<Message> paragraphs;
    std::vector<HoverValue> values;
    /// In a script, the same in its own words: a keyword, and what follows it.
    std::vector<StatedValue> stated;
    /// The game path of the image file that the text names, if it exists.
    std::string imagePath;
};

std::optional<Hover> hoverAt(const Game& game, const SourcePointer& source, std::uint32_t offset);

}  // namespace lacquer
