#include "core/editing/forms/ExplicitRows.h"

#include "core/editing/TomlEdits.h"
#include "core/editing/text/Pieces.h"

#include <algorithm>

namespace lacquer {
namespace {

std::vector<FieldOption> choiceOptions(const FormatKey& key) {
    std::vector<FieldOption> options;
    options.reserve(key.choices.size());
    for (const FormatChoice& choice : key.choices)
        options.push_back({std::string{choice.name}, choice.help, choice.value});
    return options;
}

bool isTextList(const FormatKey& key) {
    return key.type == ValueType::List && key.entry().type == ValueType::Text;
}

class RowBuilder {
public:
    RowBuilder(const FormTarget& target, const WaveCeilings& ceilings) : m_target{target}, m_ceilings{ceilings} {}

    ExplicitRows build(const FormatNode& section) {
        for (const FormatNode& node : section.children) {
            if (node.key->type != ValueType::List || node.key->entry().layout != Layout::Section)
                addKey(node, std::string{node.key->name}, 0);
        }
        return std::move(m_result);
    }

private:
    /// `name` says where the key is, for the button that adds to it.
    void addKey(const FormatNode& node, const std::string& name, int depth) {
        if (node.key->isListOfTables())
            addList(node, name, depth);
        else if (isTextList(*node.key) && node.key->traits.meaning == Meaning::Plain)
            addTools(node);
        else
            addTable(node, startRow(node, node.key->name, node.key->help, depth), name);
    }

    BoundRow startRow(const FormatNode& node, std::string_view label, const char* help, int depth) const {
        BoundRow bound{{.id = node.path, .label = std::string{label}, .help = help, .depth = depth}};
        if (const KeySource* source = sourceOf(m_target.definition, node.path))
            bound.row.span = {std::min(source->key.begin, source->value.begin), source->value.end};
        return bound;
    }

    /// Plain values share the row; tables and lists of them get rows under it.
    void addTable(const FormatNode& node, BoundRow bound, const std::string& name) {
        const auto getsOwnRows = [](const FormatNode& child) {
            return child.key->type == ValueType::Table || child.key->isListOfTables();
        };
        const bool isTable = node.key->type == ValueType::Table;
        const int depth = bound.row.depth;
        if (node.key->name == "blend") {
            bound.nodes.push_back(&node);
            bound.row.fields.push_back(blendFieldOf(node));
        } else if (!isTable) {
            addFields(bound, node, {});
        } else {
            for (const FormatNode& child : node.children) {
                if (!getsOwnRows(child))
                    addFields(bound, child, std::string{child.key->name});
            }
            addWaveView(bound, node);
        }
        m_result.rows.push_back(std::move(bound));
        for (const FormatNode& child : node.children) {
            if (isTable && getsOwnRows(child))
                addKey(child, child.key->isListOfTables() ? name : childPath(name, child.key->name), depth + 1);
        }
    }

    static void makeEntry(FormRow& row, const FormatNode& list, std::size_t index) {
        row.removable = true;
        if (index > 0 && !list.key->traits.distinctKinds)
            row.previous = list.children[index - 1].path;
        if (index + 1 < list.children.size() && !list.key->traits.distinctKinds)
            row.next = list.children[index + 1].path;
    }

    void addList(const FormatNode& list, const std::string& name, int depth) {
        const FormatKey* selector = list.key->entry().selector();
        Addition addition{.name = name, .help = list.key->help, .id = list.path, .common = true};
        if (selector != nullptr)
            addition.kinds = choiceOptions(*selector);
        for (std::size_t i = 0; i < list.children.size(); ++i) {
            const FormatNode& entry = list.children[i];
            BoundRow bound = startRow(entry, list.key->name, list.key->help, depth);
            makeEntry(bound.row, list, i);
            addTable(entry, std::move(bound), childPath(name, std::to_string(i)));
            if (list.key->traits.distinctKinds && entry.choice != nullptr)
                std::erase_if(addition.kinds, [&](const FieldOption& kind) { return kind.name == entry.choice->name; });
        }
        if (selector == nullptr || !addition.kinds.empty())
            m_result.additions.push_back(std::move(addition));
    }

    void addTools(const FormatNode& list) {
        Addition addition{.name = std::string{list.key->name}, .help = list.key->help, .id = list.path, .common = true};
        for (const Keyword* keyword : keywordsAt(KeywordLevel::Material, plainDialect)) {
            if (isFlagKeyword(*keyword))
                addToolFlags(list, *keyword);
            else if (keyword->audience != Audience::Game)
                addition.kinds.push_back({std::string{keyword->name}, keyword->help});
        }
        for (const FormatNode& entry : list.children) {
            const auto [word, rest] = splitToolLine(entry.text);
            const Keyword* keyword = findKeyword(word, KeywordLevel::Material, plainDialect);
            if (keyword != nullptr && isFlagKeyword(*keyword) && !rest.empty())
                continue;
            BoundRow bound = startRow(entry, list.key->name, keyword != nullptr ? keyword->help : list.key->help, 0);
            bound.row.removable = true;
            addFields(bound, entry, {});
            if (const auto note = keyword != nullptr ? audienceNote(*keyword) : std::nullopt)
                bound.row.notes.push_back(*note);
            m_result.rows.push_back(std::move(bound));
        }
        m_result.additions.push_back(std::move(addition));
    }

    void addToolFlags(const FormatNode& list, const Keyword& keyword) {
        std::vector<std::string> flags;
        for (const FormatNode& entry : list.children) {
            if (const auto [word, flag] = splitToolLine(entry.text);
                equalsIgnoringCase(word, keyword.name) && !flag.empty())
                flags.emplace_back(flag);
        }
        m_result.rows.push_back({flagRow(keyword, flags, plainDialect), {&list}});
    }

    static Field blendFieldOf(const FormatNode& node) {
        const auto factor = [&](std::size_t side) {
            return static_cast<BlendFactor>(node.children[side].choice->value);
        };
        return {.kind = FieldKind::Blend,
                .value = blendValue({factor(0), factor(1)}),
                .options = choiceOptions(*node.children[0].key),
                .secondOptions = choiceOptions(*node.children[1].key)};
    }

    void addWaveView(BoundRow& bound, const FormatNode& table) const {
        const auto shape = std::ranges::find(bound.row.fields, "shape", &Field::label);
        if (shape == bound.row.fields.end())
            return;
        Field view{.kind = FieldKind::Wave, .firstPart = static_cast<int>(shape - bound.row.fields.begin())};
        const bool isColor = table.path.find(".color.") != std::string::npos;
        if (isColor || table.path.find(".alpha.") != std::string::npos) {
            const auto& stages = explicitOf(m_target.definition).content.material.stages;
            const bool dimmed =
                isColor &&
                findKind<Underbright>(stages[static_cast<std::size_t>(m_target.stage)].color.modifiers) != nullptr;
            view.minimum = 0;
            view.maximum = dimmed ? m_ceilings.color : 1;
        }
        bound.row.fields.push_back(std::move(view));
        bound.nodes.push_back(nullptr);
    }

    void addFields(BoundRow& bound, const FormatNode& node, const std::string& label) const {
        const FormatKey& key = *node.key;
        if (key.type != ValueType::List || isTextList(key)) {
            bound.row.fields.push_back(fieldOf(node, label));
            bound.nodes.push_back(&node);
            return;
        }
        const bool isColor = key.traits.meaning == Meaning::Color;
        if (isColor) {
            const bool inBytes = key.entry().type == ValueType::Integer;
            bound.row.fields.push_back({.kind = FieldKind::Color,
                                        .label = label,
                                        .minimum = 0,
                                        .maximum = inBytes ? 255.0 : 1.0,
                                        .whole = inBytes,
                                        .firstPart = static_cast<int>(bound.nodes.size()) + 1});
            bound.nodes.push_back(nullptr);
        }
        constexpr std::array colorParts{LACQUER_TR_NOOP("red"), LACQUER_TR_NOOP("green"), LACQUER_TR_NOOP("blue")};
        // Nothing else would say what a colour such as the reflectance is for.
        const bool isPlainColor = isColor && (label.empty() || label == "color" || label == "value");
        const std::string_view axes = isColor ? "rgba" : (node.children.size() == 2 ? "st" : "xyzw");
        for (std::size_t i = 0; i < std::min(node.children.size(), axes.size()); ++i) {
            const bool isMatrix = key.entry().type == ValueType::List;
            const std::string axis{key.name.empty() ? static_cast<char>('1' + i) : axes[i]};
            const std::string part = isMatrix ? axis : label + (key.name.empty() ? "" : " ") + axis;
            addFields(bound, node.children[i], isPlainColor && i < colorParts.size() ? colorParts[i] : part);
            bound.row.fields.back().help = key.help;
        }
    }

    Field fieldOf(const FormatNode& node, const std::string& label) const {
        const FormatKey& key = *node.key;
        Field field{.label = label, .help = key.help, .value = node.text};
        if (key.type == ValueType::Boolean) {
            field.kind = FieldKind::Toggle;
            field.value = tomlText(node);
        } else if (key.type == ValueType::Choice) {
            field.kind = FieldKind::Choice;
            field.options = choiceOptions(key);
        } else if (key.type == ValueType::List) {
            std::vector<std::string> paths;
            std::ranges::transform(node.children, std::back_inserter(paths), &FormatNode::text);
            field.kind = FieldKind::Images;
            field.value = joined(paths, "\n");
        } else if (key.type != ValueType::Text) {
            const KeySource* source = sourceOf(m_target.definition, node.path);
            const std::string_view written =
                source != nullptr ? source->value.in(m_target.definition.source->text()) : "";
            field.kind = FieldKind::Number;
            field.value = isNumber(written) ? std::string{written} : tomlText(node);
            field.options = numberNames(key);
            field.whole = key.type == ValueType::Integer;
            field.step = field.whole ? 1 : key.traits.step;
            field.minimum = key.traits.minimum;
            field.maximum = key.traits.maximum;
        } else if (key.traits.meaning == Meaning::ImagePath || key.traits.meaning == Meaning::VideoPath) {
            field.kind = key.traits.meaning == Meaning::ImagePath ? FieldKind::Image : FieldKind::Video;
        }
        return field;
    }

    const FormTarget& m_target;
    WaveCeilings m_ceilings;
    ExplicitRows m_result;
};

}  // namespace

ExplicitRows explicitRows(const FormTarget& target, const FormatNode& root, const WaveCeilings& ceilings) {
    const FormatNode* section = target.stage < 0 ? &root : root.find(childPath("stage", std::to_string(target.stage)));
    return section == nullptr ? ExplicitRows{} : RowBuilder{target, ceilings}.build(*section);
}

std::vector<FieldOption> numberNames(const FormatKey& key) {
    std::vector<FieldOption> names;
    for (int sort = 1; key.traits.meaning == Meaning::Sort && sort <= highestNamedSort; ++sort) {
        if (const std::string_view name = sortName(static_cast<float>(sort)); !name.empty())
            names.push_back({.name = std::string{name}, .value = sort});
    }
    return names;
}

std::pair<std::string_view, std::string_view> splitToolLine(std::string_view line) {
    const std::size_t end = std::min(line.find_first_of(" \t"), line.size());
    return {line.substr(0, end), line.substr(std::min(line.find_first_not_of(" \t", end), line.size()))};
}

}  // namespace lacquer
