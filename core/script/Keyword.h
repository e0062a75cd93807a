#pragma once

#include "core/script/Dialect.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

// The one table of keywords. It drives parsing, compiling, highlighting, completion, hover, forms and the reference.

namespace lacquer {

class Compilation;
struct Argument;

enum class KeywordLevel { Material, Stage };

enum class ArgumentKind {
    Number,
    /// One of `choices`, followed by that choice's own arguments.
    Choice,
    /// Five tokens: `( x y z )`.
    Vector,
    /// A vector whose components run from 0 to 1.
    Color,
    /// Five tokens: one of `waveShapes()`, base, amplitude, phase, frequency.
    Wave,
    Image,
    /// Images up to the end of the line.
    Images,
    /// The start of six image names, or `-`.
    SkyBox,
    Video,
    MaterialName,
    /// Any one token.
    Word,
    /// Anything up to the end of the line.
    Text,
};

constexpr bool namesPicture(ArgumentKind kind) {
    return kind == ArgumentKind::Image || kind == ArgumentKind::Images || kind == ArgumentKind::Video;
}

/// A named value of an argument.
struct Choice {
    std::string_view name;
    const char* help = "";
    std::span<const Argument> arguments;
    /// What the compiler makes of it: an enumerator or a number.
    int value = 0;
    DialectSet dialects = DialectSet::all();
    /// Another spelling of the choice before it, which forms and completion need not offer.
    bool alias = false;
    /// False if the game acts on it in a way that Lacquer does not draw.
    bool previewed = true;
};

struct Argument {
    /// A translatable label, such as "speed s".
    const char* name = "";
    ArgumentKind kind = ArgumentKind::Number;
    /// Text that makes a sensible new line.
    std::string_view example = "0";
    /// For Choice; for Number and Image, the words that may stand in for one.
    std::span<const Choice> choices;
    /// What one step of dragging adds to a number.
    float step = 0.01F;
    bool optional = false;
};

/// When a line takes effect.
enum class Audience { Game, MapCompiler, LevelEditor };

struct Keyword {
    std::string_view name;
    KeywordLevel level = KeywordLevel::Material;
    std::span<const Argument> arguments;
    /// Reads the arguments as the engine does and applies them.
    void (*compile)(Compilation&) = nullptr;
    const char* help = "";
    DialectSet dialects = DialectSet::all();
    Audience audience = Audience::Game;
    /// The engine discards whatever else is on the line, braces included.
    bool takesWholeLine = false;
    /// For a row of the table, from which the keyword of stages is made too.
    bool atBothLevels = false;
    /// Each line adds to a list instead of replacing the line before.
    bool accumulates = false;
    /// Stands for every word that starts with `name` and has no entry of its own.
    bool isPrefix = false;
    /// Another spelling of the keyword before it, which forms and completion need not offer.
    bool alias = false;
    /// False if the game acts on it in a way that Lacquer does not draw.
    bool previewed = true;
    /// The engine knows it only in a script that `SyntaxTree::extended` marks.
    bool extendedOnly = false;
};

/// Every keyword of every dialect.
std::span<const Keyword> allKeywords();

/// Ignores case. Null if that engine does not know the word at that level.
const Keyword* findKeyword(std::string_view word, KeywordLevel level, Dialect dialect);

/// What may be offered at that level: each keyword once, without other spellings and prefixes.
std::vector<const Keyword*> keywordsAt(KeywordLevel level, Dialect dialect);

/// The word as a keyword of any engine at either level, Quake 3's first, or null.
const Keyword* findKeywordAnywhere(std::string_view word);

/// The engines that know the word at that level.
DialectSet dialectsKnowing(std::string_view word, KeywordLevel level);

const Choice* findChoice(std::span<const Choice> choices, std::string_view word, Dialect dialect);

std::span<const Choice> waveShapes();

/// A complete line that shows the keyword in use, such as "tcMod scroll 0.1 0"; with that choice, if one is given.
std::string exampleLine(const Keyword& keyword, const Choice* choice = nullptr);

}  // namespace lacquer
