#include "core/editing/FormatEditing.h"
#include "core/editing/TomlEdits.h"
#include "core/editing/forms/ExplicitRows.h"
#include "core/editing/text/Pieces.h"

#include <algorithm>
#include <cmath>

namespace lacquer {
namespace {

/// The list that a row's path is an entry of, and the entry's number.
std::pair<const FormatNode*, std::size_t> listOfRow(const FormatNode& root, std::string_view row) {
    const std::size_t dot = row.rfind('.');
    const FormatNode* list = dot == std::string_view::npos ? nullptr : root.find(row.substr(0, dot));
    if (list == nullptr || list->key->type != ValueType::List || root.find(row) == nullptr)
        return {};
    return {list, static_cast<std::size_t>(readNumber(row.substr(dot + 1)))};
}

FormatNode textEntry(const FormatNode& list, std::string_view text) {
    return {.key = &list.key->entry(), .text = std::string{text}};
}

TextEdit changeNumber(const DefinitionRef& definition, const FormatNode& node, const std::string& value) {
    const FormatKey& key = *node.key;
    const FieldOption* named = nullptr;
    const std::vector<FieldOption> names = numberNames(key);
    if (const auto found = std::ranges::find(names, value, &FieldOption::name); found != names.end())
        named = &*found;
    const double number = named != nullptr ? named->value : readNumber(value);
    if ((named == nullptr && !isNumber(value)) || !(std::abs(number) <= std::numeric_limits<float>::max()))
        return {};
    FormatNode changed = node;
    changed.number = std::clamp(key.type == ValueType::Integer ? std::round(number) : number, key.traits.minimum,
                                key.traits.maximum);
    // What is valid TOML as it stands keeps its spelling, so that a drag which ends where it began changes nothing.
    const bool hasPoint = value.find('.') != std::string::npos;
    const bool keeps = hasPoint && key.type == ValueType::Number && changed.number == number &&
                       value.starts_with(numberLike(std::trunc(number), 0, {}) + '.') && value.back() != '.';
    return setValue(definition, node, changed, keeps ? value : tomlText(changed));
}

/// The six faces of the box that this image is one of.
std::vector<std::string> skyFacesOf(std::string_view face) {
    const std::string_view stem = withoutExtension(face);
    const bool hasSuffix = stem.size() > 3 && stem[stem.size() - 3] == '_';
    std::vector<std::string> faces;
    for (const char* suffix : {"_rt", "_lf", "_bk", "_ft", "_up", "_dn"})
        faces.push_back(
            hasSuffix ? std::string{stem.substr(0, stem.size() - 3)}.append(suffix).append(face.substr(stem.size()))
                      : std::string{face});
    return faces;
}

TextEdit changeImages(const DefinitionRef& definition, const FormatNode& list, std::string_view value) {
    const std::vector<std::string_view> lines = splitLines(value);
    std::vector<std::string> paths{lines.begin(), lines.end()};
    if (list.key->traits.orEmpty && !list.key->allowsLength(paths.size()))
        paths = list.children.empty() ? skyFacesOf(paths.front()) : std::vector<std::string>{};
    if (!list.key->allowsLength(paths.size()))
        return {};
    std::size_t same = 0;
    while (same < std::min(paths.size(), list.children.size()) && paths[same] == list.children[same].text)
        ++same;
    if (paths.size() == list.children.size() + 1)
        return insertEntry(definition, list, same, textEntry(list, paths[same]));
    if (paths.size() + 1 == list.children.size())
        return removeEntry(definition, list, same);
    TextEdit edit;
    if (paths.size() == list.children.size()) {
        for (std::size_t i = same; i < paths.size(); ++i)
            std::ranges::move(replaceValue(definition, list.children[i], tomlString(paths[i])),
                              std::back_inserter(edit));
        return edit;
    }
    std::ranges::transform(paths, paths.begin(), tomlString);
    return replaceValue(definition, list, '[' + joined(paths, ", ") + ']');
}

TextEdit changeBlendKeys(const DefinitionRef& definition, const FormatNode& table, Blend blend) {
    TextEdit edit;
    for (const FormatNode& side : table.children) {
        const BlendFactor factor = &side == table.children.data() ? blend.source : blend.destination;
        const auto choice = std::ranges::find(side.key->choices, static_cast<int>(factor), &FormatChoice::value);
        if (choice != side.key->choices.end() && &*choice != side.choice)
            std::ranges::move(replaceValue(definition, side, tomlString(choice->name)), std::back_inserter(edit));
    }
    return edit;
}

TextEdit changeToolFlags(const DefinitionRef& definition, const FormatNode& tools, std::string_view keyword,
                         std::string_view value) {
    const std::vector<std::string_view> wanted = splitLines(value);
    std::vector<std::string_view> present;
    for (std::size_t i = 0; i < tools.children.size(); ++i) {
        const auto [word, flag] = splitToolLine(tools.children[i].text);
        if (!equalsIgnoringCase(word, keyword) || flag.empty())
            continue;
        if (!containsIgnoringCase(wanted, flag))
            return removeEntry(definition, tools, i);
        present.push_back(flag);
    }
    const auto added =
        std::ranges::find_if(wanted, [&](std::string_view flag) { return !containsIgnoringCase(present, flag); });
    if (added == wanted.end())
        return {};
    return insertEntry(definition, tools, tools.children.size(),
                       textEntry(tools, std::string{keyword}.append(" ").append(*added)));
}

/// A new kind of image shows the old one's file, so that switching does not blank the stage. No script has an empty
/// path, so without a file it gets `otherwise`.
void carryImageOver(const FormatNode& table, const std::string& otherwise, TextEdit& edit) {
    const FormatNode* old = table.find(childPath(table.path, "path"));
    if (old == nullptr)
        old = table.find(childPath(table.path, "paths.0"));
    const std::string path = tomlString(old != nullptr ? old->text : otherwise);
    for (Replacement& replacement : edit) {
        for (std::size_t at = replacement.text.find("\"\""); at != std::string::npos;
             at = replacement.text.find("\"\"", at + path.size()))
            replacement.text.replace(at, 2, path);
    }
}

TextEdit changeChoice(const DefinitionRef& definition, const FormatNode& root, const FormatNode& node,
                      std::string_view value) {
    const FormatChoice* choice = node.key->findChoice(value);
    if (choice == nullptr)
        return {};
    const std::size_t dot = node.path.rfind('.');
    const FormatNode* table = dot == std::string::npos ? nullptr : root.find(node.path.substr(0, dot));
    if (table == nullptr || table->key->selector() != node.key || choice == node.choice)
        return replaceValue(definition, node, tomlString(value));
    TextEdit edit = switchKind(definition, *table, *choice);
    carryImageOver(*table, definition.name() + (choice->name == "video" ? ".roq" : ".tga"), edit);
    return edit;
}

TextEdit changeOneField(const DefinitionRef& definition, const FormatNode& root, const BoundRow& row,
                        const FieldChange& change) {
    const auto index = static_cast<std::size_t>(change.field);
    const FormatNode* node = index < row.nodes.size() ? row.nodes[index] : nullptr;
    if (node == nullptr)
        return {};
    switch (row.row.fields[index].kind) {
    case FieldKind::Number:
        return changeNumber(definition, *node, change.value);
    case FieldKind::Toggle:
        return replaceValue(definition, *node, change.value == "true" ? "true" : "false");
    case FieldKind::Choice:
        return changeChoice(definition, root, *node, change.value);
    case FieldKind::Ticks:
        return changeToolFlags(definition, *node, row.row.label, change.value);
    case FieldKind::Images:
        return changeImages(definition, *node, change.value);
    case FieldKind::Blend:
        return changeBlendKeys(definition, *node, blendFromValue(change.value));
    default:
        return replaceValue(definition, *node, tomlString(change.value));
    }
}

FormatNode rootOf(const FormTarget& target) {
    return formatNodeOf(explicitOf(target.definition).content.material);
}

}  // namespace

Form ExplicitEditing::form(const FormTarget& target, const WaveCeilings& ceilings) const {
    const FormatNode root = rootOf(target);
    ExplicitRows rows = explicitRows(target, root, ceilings);
    Form result{.additions = std::move(rows.additions)};
    for (BoundRow& row : rows.rows)
        result.rows.push_back(std::move(row.row));
    return result;
}

TextEdit ExplicitEditing::changeFields(const FormTarget& target, std::string_view row,
                                       const std::vector<FieldChange>& changes) const {
    const FormatNode root = rootOf(target);
    TextEdit edit;
    for (const BoundRow& bound : explicitRows(target, root, {}).rows) {
        for (std::size_t i = 0; bound.row.id == row && i < changes.size(); ++i)
            std::ranges::move(changeOneField(target.definition, root, bound, changes[i]), std::back_inserter(edit));
    }
    return edit;
}

TextEdit ExplicitEditing::addToForm(const FormTarget& target, std::string_view addition, std::string_view kind) const {
    const FormatNode root = rootOf(target);
    const FormatNode* list = root.find(addition);
    if (list == nullptr || list->key->type != ValueType::List)
        return {};
    const FormatKey& entry = list->key->entry();
    if (entry.type == ValueType::Text) {
        const Keyword* keyword = findKeyword(kind, KeywordLevel::Material, plainDialect);
        return insertEntry(target.definition, *list, list->children.size(),
                           textEntry(*list, keyword != nullptr ? exampleLine(*keyword) : ""));
    }
    FormatNode node = neutralNode(entry, entry.selector() != nullptr ? entry.selector()->findChoice(kind) : nullptr);
    // A wave of all zeros would blank the stage, and show no curve to take hold of.
    for (FormatNode& child : node.children) {
        if (child.key->name == "frequency")
            child.number = 1;
        else if (child.key->name == "amplitude" || (child.key->name == "base" && child.key->type == ValueType::Number))
            child.number = 0.5;
        // The format has no empty path, so a new map is named after its material.
        else if (child.key->traits.meaning == Meaning::ImagePath && child.key->type == ValueType::Text)
            child.text = target.definition.name() + '_' + std::string{kind.substr(0, kind.find('-'))} + ".tga";
    }
    return insertEntry(target.definition, *list, list->children.size(), node);
}

TextEdit ExplicitEditing::removeRow(const FormTarget& target, std::string_view row) const {
    const FormatNode root = rootOf(target);
    const auto [list, index] = listOfRow(root, row);
    return list == nullptr ? TextEdit{} : removeEntry(target.definition, *list, index);
}

TextEdit ExplicitEditing::moveRow(const FormTarget& target, std::string_view row, bool up) const {
    const FormatNode root = rootOf(target);
    const auto [list, index] = listOfRow(root, row);
    if (list == nullptr)
        return {};
    return movePiece(*target.definition.source, listPieces(target.definition, list->path), index,
                     up ? index - 1 : index + 1);
}

}  // namespace lacquer
