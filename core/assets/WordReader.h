#pragma once

#include <optional>
#include <string_view>

namespace lacquer {

/// The words of a level's entities, a skin or an animation list: quoted, or up to white space, with comments skipped.
class WordReader {
public:
    /// The text ends at a NUL. In a skin, a comma ends a word too.
    explicit WordReader(std::string_view text, bool commaEndsWord = false);

    /// Nothing at the end of the text.
    std::optional<std::string_view> next();
    /// Steps over a comma if one directly follows.
    void skipComma();

private:
    void skipSpaceAndComments();

    std::string_view m_rest;
    bool m_commaEndsWord;
};

/// The number that a word starts with, whatever the locale, if it is finite.
std::optional<float> leadingFloat(std::string_view word);

}  // namespace lacquer
