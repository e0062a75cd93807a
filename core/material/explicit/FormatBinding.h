#pragma once

#include "core/material/explicit/FormatKey.h"

#include <span>

// The vocabulary of the files that list the keys. Each function takes its types from the member that it is given,
// so that a key cannot be tied to a value of another type.

namespace lacquer::binding {

/// The values of a type. It is specialised for every enumeration, table and variant.
template <typename Value>
FormatKey describe();

template <>
FormatKey describe<Wave>();
template <>
FormatKey describe<FileImage>();
template <>
FormatKey describe<StageFeature>();
template <>
FormatKey describe<Stage>();

/// Copies the keys, putting those of each `spread` in its place.
FormatKey table(std::initializer_list<FormatKey> keys, Layout layout = Layout::Inline);

FormatKey named(FormatKey key, std::string_view name, const char* help, const ValueTraits* traits,
                void* (*step)(void*));

/// The table of one kind, to be joined to the others by `kinds`.
FormatChoice kindOf(std::string_view name, const char* help, const FormatKey& table, std::size_t index,
                    void* (*step)(void*));

FormatKey listOf(FormatKey entry, std::size_t fixedLength, FormatBinding binding);

template <typename Value>
std::shared_ptr<void> makeNeutral() {
    return {new Value{}, +[](void* value) { delete static_cast<Value*>(value); }};
}

template <typename Value>
FormatKey scalar(ValueType type) {
    using Number = std::conditional_t<std::is_floating_point_v<Value>, Value, int>;
    FormatKey key{.type = type};
    key.binding.number = [](void* value) -> double { return static_cast<Number>(*static_cast<Value*>(value)); };
    key.binding.setNumber = [](void* value, double number) {
        *static_cast<Value*>(value) = static_cast<Value>(static_cast<Number>(number));
    };
    return key;
}

template <typename Value>
FormatKey describeAny() {
    FormatKey key = describe<Value>();
    key.binding.makeNeutral = makeNeutral<Value>;
    return key;
}

template <typename List>
FormatKey describeList() {
    using Entry = typename List::value_type;
    FormatBinding binding;
    std::size_t fixedLength = 0;
    if constexpr (requires(List list) { list.resize(1); }) {
        binding.size = [](void* list) { return static_cast<List*>(list)->size(); };
        binding.entry = [](void* value, std::size_t index) -> void* {
            List& list = *static_cast<List*>(value);
            while (list.size() <= index)
                list.emplace_back();
            return &list[index];
        };
    } else {
        fixedLength = sizeof(List) / sizeof(Entry);
        binding.size = [](void* /*list*/) { return sizeof(List) / sizeof(Entry); };
        binding.entry = [](void* list, std::size_t index) -> void* {
            return &(*static_cast<List*>(list))[static_cast<std::uint8_t>(index)];
        };
    }
    return listOf(describeAny<Entry>(), fixedLength, std::move(binding));
}

template <typename Value>
FormatKey describe() {
    if constexpr (std::is_same_v<Value, bool>) {
        return scalar<Value>(ValueType::Boolean);
    } else if constexpr (std::is_integral_v<Value>) {
        FormatKey key = scalar<Value>(ValueType::Integer);
        key.traits = {std::numeric_limits<Value>::min(), std::numeric_limits<Value>::max(), 1};
        return key;
    } else if constexpr (std::is_same_v<Value, float>) {
        return scalar<Value>(ValueType::Number);
    } else if constexpr (std::is_same_v<Value, std::string>) {
        return {.type = ValueType::Text};
    } else {
        return describeList<Value>();
    }
}

template <auto Member>
struct MemberOf;

template <typename Owner, typename Type, Type Owner::* Member>
struct MemberOf<Member> {
    using Value = Type;
    static void* step(void* owner) { return &(static_cast<Owner*>(owner)->*Member); }
};

template <auto Member>
FormatKey key(std::string_view name, const char* help) {
    return named(describeAny<typename MemberOf<Member>::Value>(), name, help, nullptr, MemberOf<Member>::step);
}

template <auto Member>
FormatKey key(std::string_view name, const char* help, const ValueTraits& traits) {
    return named(describeAny<typename MemberOf<Member>::Value>(), name, help, &traits, MemberOf<Member>::step);
}

/// The member's own keys, as keys of the table that it is in.
template <auto Member>
FormatKey spread() {
    return key<Member>({}, "");
}

template <typename Enum>
struct EnumWord {
    std::string_view name;
    Enum value;
    const char* help = "";
};

template <typename Enum>
FormatKey words(std::initializer_list<EnumWord<Enum>> entries) {
    FormatKey key = scalar<Enum>(ValueType::Choice);
    for (const EnumWord<Enum>& word : entries)
        key.choices.push_back({.name = word.name, .help = word.help, .value = static_cast<int>(word.value)});
    return key;
}

template <typename Alternative>
struct Kind {
    std::string_view name;
    const char* help = "";
    std::initializer_list<FormatKey> keys = {};
};

template <typename Variant, std::size_t... Indices>
void selectKind(Variant& variant, std::size_t index, std::index_sequence<Indices...> /*all*/) {
    ((Indices == index ? void(variant.template emplace<Indices>()) : void()), ...);
}

/// A table whose `kind` picks an alternative of the variant.
template <typename Variant, typename... Alternatives>
FormatKey kinds(const char* help, const Kind<Alternatives>&... entries) {
    static_assert(sizeof...(Alternatives) == std::variant_size_v<Variant>, "Every kind needs an entry.");
    FormatKey kind{.name = "kind", .help = help, .type = ValueType::Choice};
    kind.binding.makeNeutral = makeNeutral<Variant>;
    kind.binding.number = [](void* value) { return static_cast<double>(static_cast<Variant*>(value)->index()); };
    kind.binding.setNumber = [](void* value, double index) {
        selectKind(*static_cast<Variant*>(value), static_cast<std::size_t>(index),
                   std::index_sequence_for<Alternatives...>{});
    };
    (kind.choices.push_back(
         kindOf(entries.name, entries.help, table(entries.keys), Variant{Alternatives{}}.index(),
                [](void* value) -> void* { return std::get_if<Alternatives>(static_cast<Variant*>(value)); })),
     ...);
    return table({kind});
}

}  // namespace lacquer::binding
