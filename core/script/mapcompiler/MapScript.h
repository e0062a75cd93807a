#pragma once

#include "core/material/Diagnostic.h"
#include "core/script/mapcompiler/MapDirectives.h"
#include "core/script/mapcompiler/MapWords.h"

#include <deque>
#include <functional>
#include <memory>
#include <optional>

namespace lacquer {

/// A directive that has all its arguments.
struct MapLine {
    const MapDirective* directive = nullptr;
    /// The directive's own word, then those that the compiler reads, parentheses too.
    std::span<const MapWord> words;

    Span span() const { return {words.front().span.begin, words.back().span.end}; }
};

struct MapDefinition {
    /// Without `:q3map`.
    std::string_view name;
    Span nameSpan;
    /// It is written `name:q3map`.
    bool forCompilerOnly = false;
    bool hasBase = false;
    /// In their order, the images of stages among them.
    std::vector<MapLine> lines;
};

/// A script as the map compiler reads it. Where that would stop, this notes the fault and goes on, so that a line which
/// is half typed costs only itself. Immutable.
struct MapScript {
    MapScript() = default;
    MapScript(const MapScript&) = delete;
    MapScript& operator=(const MapScript&) = delete;

    /// The script, then what it includes. An included word has the span of its `$include`.
    std::deque<std::string> texts;
    std::vector<MapWord> words;
    std::vector<MapDefinition> definitions;
    /// What stops the compiler, and what it loses without a word.
    std::vector<Diagnostic> faults;
    bool hasIncludes = false;
};

/// A definition that is named `name:q3map` defines `name` for the compiler alone.
inline constexpr std::string_view compilerSuffix = ":q3map";
std::string_view withoutCompilerSuffix(std::string_view name);

/// Gives the text of a game's file, if there is one.
using IncludeReader = std::function<std::optional<std::string>(std::string_view path)>;

/// Always succeeds. Without a reader, `$include` lines are left out.
std::unique_ptr<const MapScript> readMapScript(std::string text, const IncludeReader& readInclude = {});

}  // namespace lacquer
