#pragma once

#include "core/game/SourceFile.h"

namespace lacquer {

/// A place in the manual.
struct HelpTopic {
    /// From the project's root: "docs/reference/keywords.md".
    std::string page;
    /// A heading's anchor, as in a link; empty for the whole page.
    std::string section;
    /// A word that the section gives as code, usually at the start of a table's row; or empty.
    std::string term;
    bool operator==(const HelpTopic&) const = default;
};

/// Where the manual may describe the keyword or key at the offset, the most exact place first. Not every one exists.
std::vector<HelpTopic> helpTopicsAt(const SourceFile& source, std::uint32_t offset);

}  // namespace lacquer
