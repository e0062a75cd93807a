#pragma once

#include "core/material/Diagnostic.h"
#include "core/material/MaterialFile.h"

#include <map>
#include <optional>

// Reads and writes `.material.toml` files.

namespace lacquer {

inline constexpr std::string_view explicitFileSuffix = ".material.toml";
inline constexpr std::string_view explicitFormatName = "lacquer-material";
inline constexpr int explicitFormatVersion = 1;

/// A file past any of these is refused before it is parsed.
inline constexpr struct {
    std::size_t fileBytes = 16 << 20;
    std::size_t materialBytes = 4 << 20;
    std::size_t values = 3'000'000;
    int depth = 16;
} explicitLimits;

/// Where a key and its value are written. An entry of a list has no key of its own.
struct KeySource {
    Span key;
    Span value;
};

/// One `[[material]]` of a file, and where its parts are.
struct ExplicitDefinition {
    /// If `sound` is false, this holds whatever could be read, with neutral values for the rest.
    CommentedMaterial content;
    bool sound = true;
    /// From its header to the end of its last value.
    Span span;
    /// With its quotes.
    Span nameSpan;
    std::vector<Span> stageSpans;
    /// By path, such as "sort", "stage.0.depth", "stage.0.depth.write" and "tools.2".
    std::map<std::string, KeySource, std::less<>> sources;

    /// Where the value at a path is written, or else the name.
    Span spanOf(std::string_view path) const {
        const auto found = sources.find(path);
        return found != sources.end() ? found->second.value : nameSpan;
    }
};

struct ExplicitFile {
    std::vector<ExplicitDefinition> definitions;
    Comments closingComments;
    /// Each names the key at fault. `material` is empty for a problem of the whole file.
    std::vector<Diagnostic> diagnostics;
};

/// Strict: every missing, unknown, mistyped or out-of-range key is an error, and all of them are reported. A
/// material that is not TOML gives one error, and the others are still read.
ExplicitFile readExplicit(std::string_view text);

/// Tidy and stable: reading the result and writing it again gives the same bytes.
std::string writeExplicit(const MaterialFile& file);

/// One `[[material]]` with its stages, or one `[[material.stage]]`, as `writeExplicit` writes it.
std::string writeExplicitMaterial(const CommentedMaterial& content);
std::string writeExplicitStage(const Stage& stage, const Comments& comments = {});
/// A whole file of materials that are written already, with an empty line between each and the next.
std::string writeExplicitAround(std::string_view materials, const Comments& closingComments);

/// The format as a JSON Schema.
std::string explicitFormatSchema();

inline constexpr int highestNamedSort = 16;

/// The word for a usual sort value, such as "opaque" for 3; empty for any other.
std::string_view sortName(float sort);

/// One value of a material under its path in the explicit format.
struct KeyValue {
    std::string key;
    /// As both TOML and JSON spell it: `3`, `false`, `"back"`, `[0.1, 0.0]`, `[]`.
    std::string value;
    bool operator==(const KeyValue&) const = default;
};

/// Every leaf in file order: "sort", "stage.0.depth.write", "stage.0.color.modifiers.0.kind". A list of numbers or
/// texts is one leaf, and so is an empty list of tables.
std::vector<KeyValue> keyValuesOf(const Material& material);

/// The first key whose value the format cannot hold, such as an infinite number.
std::optional<std::string> firstUnwritableKey(const Material& material);

/// By the format's word for it: "lightmapped", "2d-nomip".
std::optional<Usage> usageNamed(std::string_view name);

}  // namespace lacquer
