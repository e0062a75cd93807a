#include "core/material/explicit/FormatNode.h"

#include "core/material/explicit/ExplicitFormat.h"

#include <algorithm>
#include <cmath>

namespace lacquer {
namespace {

const FormatChoice* choiceWithValue(const FormatKey& key, void* value) {
    const auto found =
        std::ranges::find(key.choices, static_cast<int>(key.binding.number(value)), &FormatChoice::value);
    return found == key.choices.end() ? nullptr : &*found;
}

void padLists(FormatNode& node) {
    const FormatKey& key = *node.key;
    while (key.type == ValueType::List && !key.allowsLength(node.children.size()))
        node.children.push_back(neutralNode(key.entry()));
    std::ranges::for_each(node.children, padLists);
}

/// Always with a point or an exponent, so that TOML reads it as a float.
std::string tomlNumber(float value) {
    const std::string text = formatNumber(value);
    return std::isfinite(value) && text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string joinedText(const FormatNode& node) {
    std::string text;
    for (const FormatNode& child : node.children) {
        if (!text.empty())
            text += ", ";
        if (!child.key->name.empty())
            text += std::string{child.key->name} + " = ";
        text += tomlText(child);
    }
    return text;
}

void collectLeaves(const FormatNode& node, std::vector<KeyValue>& leaves) {
    if (node.key->type != ValueType::Table && (!node.key->isListOfTables() || node.children.empty())) {
        leaves.push_back({node.path, tomlText(node)});
        return;
    }
    for (const FormatNode& child : node.children)
        collectLeaves(child, leaves);
}

bool isWritable(const FormatNode& node) {
    const FormatKey& key = *node.key;
    if (key.type == ValueType::Choice)
        return node.choice != nullptr;
    if (key.type != ValueType::List)
        return std::isfinite(node.number) && node.number >= key.traits.minimum && node.number <= key.traits.maximum;
    const auto repeats = [&](const FormatNode& entry) {
        return std::ranges::count(node.children, entry.choice, &FormatNode::choice) > 1;
    };
    return key.allowsLength(node.children.size()) &&
           !(key.traits.distinctKinds && std::ranges::any_of(node.children, repeats));
}

std::optional<std::string> firstUnwritablePath(const FormatNode& node) {
    if (!isWritable(node))
        return node.path;
    for (const FormatNode& child : node.children) {
        if (auto path = firstUnwritablePath(child))
            return node.key->type == ValueType::List && !node.key->isListOfTables() ? node.path : path;
    }
    return std::nullopt;
}

}  // namespace

const FormatNode* FormatNode::find(std::string_view wanted) const {
    if (wanted == path)
        return this;
    for (const FormatNode& child : children) {
        if (wanted.starts_with(child.path) && (wanted.size() == child.path.size() || wanted[child.path.size()] == '.'))
            return child.find(wanted);
    }
    return nullptr;
}

// A binding serves both reading and writing, hence the casts; making nodes only reads.
FormatNode formatNodeOf(const Material& material) {
    return formatNodeOf(materialFormat(), const_cast<Material*>(&material), {});
}

FormatNode formatNodeOf(const Stage& stage) {
    return formatNodeOf(stageFormat(), const_cast<Stage*>(&stage), {});
}

FormatNode formatNodeOf(const FormatKey& key, void* value, std::string path) {
    FormatNode node{.key = &key, .path = std::move(path)};
    switch (key.type) {
    case ValueType::Boolean:
    case ValueType::Integer:
    case ValueType::Number:
        node.number = key.binding.number(value);
        break;
    case ValueType::Text:
        node.text = *static_cast<const std::string*>(value);
        break;
    case ValueType::Choice:
        node.choice = choiceWithValue(key, value);
        node.text = node.choice ? node.choice->name : "";
        break;
    case ValueType::List:
        for (std::size_t i = 0; i < key.binding.size(value); ++i) {
            node.children.push_back(
                formatNodeOf(key.entry(), key.binding.entry(value, i), childPath(node.path, std::to_string(i))));
        }
        break;
    case ValueType::Table:
        if (const FormatKey* selector = key.selector())
            node.choice = choiceWithValue(*selector, selector->binding.locate(value));
        for (const FormatKey* child : key.keysWith(node.choice))
            node.children.push_back(
                formatNodeOf(*child, child->binding.locate(value), childPath(node.path, child->name)));
        break;
    }
    return node;
}

FormatNode neutralNode(const FormatKey& key, const FormatChoice* selected) {
    const std::shared_ptr<void> value = key.binding.makeNeutral();
    if (const FormatKey* selector = key.selector(); selector && selected)
        selector->binding.setNumber(selector->binding.locate(value.get()), selected->value);
    FormatNode node = formatNodeOf(key, value.get(), {});
    padLists(node);
    return node;
}

std::string childPath(std::string_view parent, std::string_view name) {
    std::string path{parent};
    if (!path.empty())
        path += '.';
    return path.append(name);
}

std::string tomlText(const FormatNode& node) {
    switch (node.key->type) {
    case ValueType::Boolean:
        return node.number != 0 ? "true" : "false";
    case ValueType::Integer:
        return std::to_string(static_cast<int>(node.number));
    case ValueType::Number:
        if (node.key->traits.meaning == Meaning::Sort && node.number >= 1 && node.number < 1000)
            return formatNumber(static_cast<float>(node.number));
        return tomlNumber(static_cast<float>(node.number));
    case ValueType::Text:
    case ValueType::Choice:
        return tomlString(node.text);
    case ValueType::List:
        return '[' + joinedText(node) + ']';
    case ValueType::Table:
        break;
    }
    return "{ " + joinedText(node) + " }";
}

std::string tomlString(std::string_view text) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string quoted = "\"";
    for (const char c : toUtf8(text)) {
        const auto code = static_cast<unsigned char>(c);
        if (c == '"' || c == '\\')
            quoted += {'\\', c};
        else if (code < ' ' || code == 0x7F)
            quoted += {'\\', 'u', '0', '0', digits[code / 16], digits[code % 16]};
        else
            quoted += c;
    }
    return quoted + '"';
}

std::vector<KeyValue> keyValuesOf(const Material& material) {
    std::vector<KeyValue> leaves;
    collectLeaves(formatNodeOf(material), leaves);
    return leaves;
}

std::optional<std::string> firstUnwritableKey(const Material& material) {
    return firstUnwritablePath(formatNodeOf(material));
}

std::optional<Usage> usageNamed(std::string_view name) {
    const FormatChoice* choice = std::ranges::find(materialFormat().keys, "usage", &FormatKey::name)->findChoice(name);
    return choice ? std::optional{static_cast<Usage>(choice->value)} : std::nullopt;
}

}  // namespace lacquer
