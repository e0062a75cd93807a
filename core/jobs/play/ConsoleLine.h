#pragma once

#include <string>
#include <vector>

namespace lacquer {

/// A line that the game printed.
struct ConsoleLine {
    enum class Kind {
        Other,
        Warning,
        /// The game gave the level up, or could not load it.
        Error,
        /// A level is being loaded or closed, so the player is in none.
        LevelLeft,
        Arrived,
        Listening,
        /// The game did not find our start script, so it reads no `.pk3dir`.
        FoldersIgnored,
    };

    Kind kind = Kind::Other;
    /// Without colour codes, control characters and a leading "WARNING:" or "ERROR:".
    std::string text;
    /// What a warning or an error may be about: the quoted words, or failing those all words.
    std::vector<std::string> names;
    /// The game path of a script that it names, and the line that it gives in that; else empty and 0.
    std::string script;
    int line = 0;
};

ConsoleLine parseConsoleLine(std::string_view bytes);

}  // namespace lacquer
