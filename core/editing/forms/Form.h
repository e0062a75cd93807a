#pragma once

#include "core/game/Game.h"

#include <limits>

// A material's or a stage's own lines as rows of fields, and the text edits that change them. Scripts take their rows
// from the keyword table and `.material.toml` files from the format's description; a form's user sees no difference.

namespace lacquer {

enum class FieldKind {
    Number,
    /// "true" or "false".
    Toggle,
    /// One of `options`.
    Choice,
    /// Any of `options`, a line each.
    Ticks,
    Text,
    Image,
    /// A line each.
    Images,
    SkyBox,
    Video,
    /// The values of two BlendFactors, as `blendValue` writes them.
    Blend,
    /// These two have no value of their own. They are another way to see and change the fields from `firstPart` on:
    /// red, green and blue; or shape, base, amplitude, phase and frequency.
    Color,
    Wave,
};

struct FieldOption {
    std::string name;
    /// Translatable.
    const char* help = "";
    /// For a wave's shape and for a blend factor, the enumerator.
    int value = 0;
    bool operator==(const FieldOption&) const = default;
};

struct Field {
    FieldKind kind = FieldKind::Text;
    /// Translatable where it comes from the keyword table. It may be empty.
    std::string label;
    const char* help = "";
    /// As it is written, without quotes. Empty if it is missing.
    std::string value;
    /// For Number and Image, words that may stand in for one. For Blend, the source's factors.
    std::vector<FieldOption> options;
    /// For Blend, the destination's factors.
    std::vector<FieldOption> secondOptions;
    float step = 0.01F;
    /// For Color, the range of a part. For Wave, the values beyond which the game clips it.
    double minimum = -std::numeric_limits<double>::infinity();
    double maximum = std::numeric_limits<double>::infinity();
    bool whole = false;
    int firstPart = -1;

    /// Whether one editor can show both, so that it need not be made anew.
    bool hasShapeOf(const Field& other) const;
};

/// Something to know about a row.
struct RowNote {
    /// Not set for a plain remark, such as that the line acts only when the map is compiled.
    std::optional<Severity> severity;
    Message text;
    std::vector<Fix> fixes;
};

/// A new line or list entry that a form offers.
struct Addition {
    /// The keyword, or the list's key.
    std::string name;
    const char* help = "";
    /// What `addToForm` takes.
    std::string id;
    /// If there are any, the user picks one.
    std::vector<FieldOption> kinds;
    Audience audience = Audience::Game;
    /// Worth a button of its own.
    bool common = false;
};

struct FormRow {
    /// The same from one revision to the next while only values change: "tcMod#1", "stage.0.depth".
    std::string id;
    std::string label;
    const char* help = "";
    /// How many rows it lies under.
    int depth = 0;
    /// Empty for a row that is not written yet.
    Span span;
    std::vector<Field> fields;
    std::vector<RowNote> notes;
    /// The game reads the line and then does not use it.
    bool ineffective = false;
    bool removable = false;
    /// For an entry of an ordered list, the ids of its neighbours.
    std::string previous;
    std::string next;
};

struct Form {
    std::vector<FormRow> rows;
    std::vector<Addition> additions;

    const FormRow* find(std::string_view id) const;
};

/// A stage of a definition or, for -1, its own lines.
struct FormTarget {
    DefinitionRef definition;
    int stage = -1;
    /// The engine whose scripts an explicit definition is kept in step with.
    Dialect dialect = plainDialect;
};

struct FieldChange {
    int field = 0;
    std::string value;
};

/// `compiled` is the target's definition, compiled with `settings`.
Form formOf(const FormTarget& target, const CompiledMaterial& compiled, const PlayerSettings& settings = {});

/// Each of these gives the smallest edit that does it, in the file's own style, and an empty one if it cannot be done.
/// In an explicit definition, the values that a script would derive change along.
TextEdit changeFields(const FormTarget& target, std::string_view row, const std::vector<FieldChange>& changes);
TextEdit addToForm(const FormTarget& target, std::string_view addition, std::string_view kind = {});
TextEdit removeRow(const FormTarget& target, std::string_view row);
/// Swaps a list's entry with the one before or after it.
TextEdit moveRow(const FormTarget& target, std::string_view row, bool up);

std::string blendValue(Blend blend);
Blend blendFromValue(std::string_view value);

/// A number with at most `decimals` decimals, written like `model`: ".5" if that leaves out its zero. A number that
/// equals the model's is the model itself.
std::string numberLike(double number, int decimals, std::string_view model);

/// How many decimals a number needs that starts as `text` and changes by multiples of `step`.
int decimalsFor(std::string_view text, double step);

}  // namespace lacquer
