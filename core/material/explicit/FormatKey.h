#pragma once

#include "core/material/Material.h"

#include <limits>
#include <memory>
#include <string_view>

// The one description of the explicit format. It drives the reader, the writer, the JSON Schema, forms, completion
// and hover. MaterialKeys.cpp, StageKeys.cpp and StageFeatureKeys.cpp hold its entries.

namespace lacquer {

enum class ValueType { Boolean, Integer, Number, Text, Choice, List, Table };

/// What a value stands for, where an editor can do better than a plain field.
enum class Meaning {
    Plain,
    ImagePath,
    VideoPath,
    /// A list of three bytes, or of three numbers from 0 to 1.
    Color,
    /// A number that `sortName` may have a word for.
    Sort,
};

/// How the writer lays out a table.
enum class Layout {
    /// `depth = { write = true }`
    Inline,
    /// `color.base = "white"`
    Dotted,
    /// `[[material.stage]]`
    Section,
};

/// The values that a key takes. The entries of a list of numbers or texts share the list's traits.
struct ValueTraits {
    double minimum = -std::numeric_limits<double>::infinity();
    double maximum = std::numeric_limits<double>::infinity();
    /// What one step of dragging adds to a number.
    float step = 0.01F;
    Meaning meaning = Meaning::Plain;
    /// The length of a list.
    std::size_t fewest = 0;
    std::size_t most = 4096;
    /// A list may also be empty, whatever `fewest` says.
    bool orEmpty = false;
    /// A list has each `kind` at most once.
    bool distinctKinds = false;
};

/// Ties a key to its place in a `Material`. Only the reader and FormatNode.cpp use it; FormatBinding.h fills it.
struct FormatBinding {
    /// Steps from the value of the table to the value of the key.
    std::vector<void* (*)(void*)> route;
    std::shared_ptr<void> (*makeNeutral)() = nullptr;
    /// A boolean, a number, or a choice's `value`.
    double (*number)(void*) = nullptr;
    void (*setNumber)(void*, double) = nullptr;
    std::size_t (*size)(void*) = nullptr;
    /// Grows the list if need be.
    void* (*entry)(void*, std::size_t) = nullptr;

    void* locate(void* owner) const {
        for (const auto step : route)
            owner = step(owner);
        return owner;
    }
};

struct FormatKey;

/// A named value, such as a `kind`.
struct FormatChoice {
    std::string_view name;
    /// Translatable.
    const char* help = "";
    /// The enumerator, or the index in the variant.
    int value = 0;
    /// The keys that its table has only with this choice. They follow the choice's own key.
    std::vector<FormatKey> keys;
};

struct FormatKey {
    /// Empty for the entry of a list.
    std::string_view name;
    /// Translatable.
    const char* help = "";
    ValueType type = ValueType::Table;
    ValueTraits traits;
    Layout layout = Layout::Inline;
    std::vector<FormatChoice> choices;
    /// A table's keys in the order in which they are written. A list has one, which describes every entry.
    std::vector<FormatKey> keys;
    FormatBinding binding;

    const FormatKey& entry() const { return keys.front(); }
    bool isListOfTables() const { return type == ValueType::List && entry().type == ValueType::Table; }
    /// A table's `kind` or `base`, if that decides which other keys it has.
    const FormatKey* selector() const;
    const FormatChoice* findChoice(std::string_view word) const;
    /// A table's keys under that choice of its selector. Without a choice, the keys of every choice, each name once.
    std::vector<const FormatKey*> keysWith(const FormatChoice* selected) const;
    bool allowsLength(std::size_t length) const;
};

/// The table `[[material]]`. Pointers into it stay valid.
const FormatKey& materialFormat();

/// The table `[[material.stage]]`.
const FormatKey& stageFormat();

}  // namespace lacquer
