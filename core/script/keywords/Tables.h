#pragma once

#include "core/script/keywords/Effects.h"

// The keyword table is written in four parts. Within a part, an alias follows the entry that it stands for.
// Keywords that differ in nothing but their names share a row, with spaces between the names.

namespace lacquer {

std::span<const Keyword> materialKeywords();
std::span<const Keyword> stageKeywords();
std::span<const Keyword> toolKeywords();
std::span<const Keyword> dialectKeywords();

/// Shorthand for writing the table.
namespace table {

inline constexpr DialectSet all = DialectSet::all();
inline constexpr DialectSet spearmint = Dialect::Spearmint;
inline constexpr DialectSet et = Dialect::EnemyTerritory;
inline constexpr DialectSet jk = Dialect::JediKnight;
inline constexpr DialectSet oa = Dialect::OpenArena;
inline constexpr DialectSet gl2 = Dialect::OpenGl2;
inline constexpr DialectSet darkPlaces = Dialect::DarkPlaces;
inline constexpr DialectSet daemon = Dialect::Daemon;
inline constexpr DialectSet quake3e = Dialect::Quake3e;
inline constexpr DialectSet rtcw = Dialect::Wolfenstein;

constexpr Argument number(const char* name, std::string_view example = "0", float step = 0.01F) {
    return {.name = name, .example = example, .step = step};
}

constexpr Argument argument(const char* name, ArgumentKind kind, std::string_view example) {
    return {.name = name, .kind = kind, .example = example};
}

constexpr Argument oneOf(const char* name, std::span<const Choice> choices, std::string_view example = {}) {
    return {.name = name,
            .kind = ArgumentKind::Choice,
            .example = example.empty() ? choices.front().name : example,
            .choices = choices};
}

constexpr Argument optional(Argument wanted) {
    wanted.optional = true;
    return wanted;
}

template <typename Value>
constexpr Choice choice(std::string_view name, Value value, const char* help, std::span<const Argument> arguments = {},
                        DialectSet dialects = all) {
    return {.name = name, .help = help, .arguments = arguments, .value = static_cast<int>(value), .dialects = dialects};
}

/// A choice that an engine acts on and Lacquer does not draw.
template <typename Value>
constexpr Choice undrawn(std::string_view name, Value value, const char* help, DialectSet dialects,
                         std::span<const Argument> arguments = {}) {
    Choice entry = choice(name, value, help, arguments, dialects);
    entry.previewed = false;
    return entry;
}

/// Takes its help, arguments and effect from the entry before it: see `withAliasesFilled`.
template <typename Entry>
constexpr Entry aliasOfPrevious(std::string_view name, DialectSet dialects) {
    return {.name = name, .dialects = dialects, .alias = true};
}

constexpr Choice spelledAlso(std::string_view name, DialectSet dialects = {}) {
    return aliasOfPrevious<Choice>(name, dialects);
}

constexpr Keyword namedAlso(std::string_view name, DialectSet dialects = {}) {
    return aliasOfPrevious<Keyword>(name, dialects);
}

/// Completes each alias from the entry before it. One that names no dialects has that entry's.
template <typename Entry, std::size_t Count>
constexpr std::array<Entry, Count> withAliasesFilled(const Entry (&entries)[Count]) {
    std::array<Entry, Count> filled{};
    std::size_t original = 0;
    for (std::size_t i = 0; i < Count; ++i) {
        original = entries[i].alias ? original : i;
        filled[i] = entries[original];
        filled[i].name = entries[i].name;
        filled[i].alias = entries[i].alias;
        filled[i].dialects = entries[i].dialects.empty() ? entries[original].dialects : entries[i].dialects;
    }
    return filled;
}

constexpr Keyword keyword(KeywordLevel level, std::string_view name, std::span<const Argument> arguments,
                          void (*compile)(Compilation&), const char* help, DialectSet dialects = all) {
    return {
        .name = name, .level = level, .arguments = arguments, .compile = compile, .help = help, .dialects = dialects};
}

constexpr Keyword wholeLine(Keyword entry) {
    entry.takesWholeLine = true;
    return entry;
}

constexpr Keyword atBothLevels(Keyword entry) {
    entry.atBothLevels = true;
    return entry;
}

constexpr Keyword accumulating(Keyword entry) {
    entry.accumulates = true;
    return entry;
}

constexpr Keyword inExtendedScripts(Keyword entry) {
    entry.extendedOnly = true;
    return entry;
}

constexpr Keyword asPrefix(Keyword entry) {
    entry.isPrefix = true;
    return entry;
}

inline constexpr Argument wave = argument(LACQUER_TR_NOOP("wave"), ArgumentKind::Wave, "sin 0.5 0.5 0 1");
inline constexpr Argument color = argument(LACQUER_TR_NOOP("colour"), ArgumentKind::Color, "( 1 1 1 )");
inline constexpr Argument image = argument(LACQUER_TR_NOOP("image"), ArgumentKind::Image, "textures/base/wall.tga");

inline constexpr Argument oneWave[] = {wave};
inline constexpr Argument oneImage[] = {image};
inline constexpr Argument oneValue[] = {number(LACQUER_TR_NOOP("value"), "1")};
inline constexpr Argument oneMaterial[] = {
    argument(LACQUER_TR_NOOP("material"), ArgumentKind::MaterialName, "textures/base/other")};
inline constexpr Argument anyText[] = {optional(argument(LACQUER_TR_NOOP("arguments"), ArgumentKind::Text, ""))};
inline constexpr Argument animation[] = {
    number(LACQUER_TR_NOOP("frames per second"), "10", 0.1F),
    argument(LACQUER_TR_NOOP("frames"), ArgumentKind::Images, "textures/base/a.tga textures/base/b.tga")};
inline constexpr Argument sunlight[] = {
    number(LACQUER_TR_NOOP("red"), "1"),
    number(LACQUER_TR_NOOP("green"), "1"),
    number(LACQUER_TR_NOOP("blue"), "1"),
    number(LACQUER_TR_NOOP("intensity"), "100", 1),
    number(LACQUER_TR_NOOP("azimuth"), "45", 1),
    number(LACQUER_TR_NOOP("elevation"), "60", 1),
    optional(argument(LACQUER_TR_NOOP("softness and samples"), ArgumentKind::Text, ""))};

inline constexpr auto specialImages = withAliasesFilled<Choice>({
    choice("$lightmap", 0, LACQUER_TR_NOOP("The light that the map compiler baked for this surface.")),
    choice("$whiteImage", 0, LACQUER_TR_NOOP("Plain white, for a stage that is only a colour.")),
    choice("$dlight", 0, LACQUER_TR_NOOP("The round spot of a dynamic light."), {}, spearmint | et | rtcw),
    undrawn("$deluxemap", 0, LACQUER_TR_NOOP("The level's map of light directions."), gl2),
    undrawn("$blackImage", 0, LACQUER_TR_NOOP("Plain black."), daemon),
});
inline constexpr Argument mapImage[] = {
    {.name = image.name, .kind = ArgumentKind::Image, .example = "$whiteImage", .choices = specialImages}};

}  // namespace table
}  // namespace lacquer
