#include "core/material/explicit/ExplicitFormat.h"
#include "core/material/explicit/FormatNode.h"

#include <algorithm>

namespace lacquer {
namespace {

constexpr std::size_t widestListLine = 100;

void appendComments(std::string& text, const Comments& comments) {
    for (const std::string& comment : comments) {
        std::string line = toUtf8(comment);
        // TOML allows no control character but the tab in a comment.
        std::ranges::replace_if(line, [](unsigned char c) { return (c < ' ' && c != '\t') || c == 0x7F; }, ' ');
        text += '#' + line + '\n';
    }
}

bool needsLineForEachEntry(const FormatNode& node, std::size_t width) {
    if (node.key->type != ValueType::List || node.children.empty())
        return false;
    return width > widestListLine || (node.key->isListOfTables() && node.children.size() > 1);
}

void appendKey(std::string& text, const FormatNode& node, const std::string& name) {
    if (node.key->layout == Layout::Dotted) {
        for (const FormatNode& child : node.children)
            appendKey(text, child, childPath(name, child.key->name));
        return;
    }
    const std::string line = name + " = " + tomlText(node);
    if (needsLineForEachEntry(node, line.size())) {
        text += name + " = [\n";
        for (const FormatNode& entry : node.children)
            text += "  " + tomlText(entry) + ",\n";
        text += ']';
    } else {
        text += line;
    }
    if (node.key->traits.meaning == Meaning::Sort) {
        if (const std::string_view word = sortName(static_cast<float>(node.number)); !word.empty())
            text.append("  # ").append(word);
    }
    text += '\n';
}

std::string sectionText(std::string_view header, const FormatNode& table, const Comments& comments) {
    std::string text;
    appendComments(text, comments);
    text.append(header) += '\n';
    for (const FormatNode& node : table.children) {
        if (node.children.empty() || node.children.front().key->layout != Layout::Section)
            appendKey(text, node, std::string{node.key->name});
    }
    return text;
}

}  // namespace

std::string_view sortName(float sort) {
    constexpr std::array<std::string_view, 10> names{"portal", "sky", "opaque",     "decal",   "see-through",
                                                     "banner", "fog", "underwater", "blended", "additive"};
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (sort == static_cast<float>(i + 1))
            return names[i];
    }
    return sort == highestNamedSort ? "nearest" : "";
}

std::string writeExplicitStage(const Stage& stage, const Comments& comments) {
    return sectionText("[[material.stage]]", formatNodeOf(stage), comments);
}

std::string writeExplicitMaterial(const CommentedMaterial& content) {
    const FormatNode root = formatNodeOf(content.material);
    std::string text = sectionText("[[material]]", root, content.comments);
    for (std::size_t i = 0; i < content.material.stages.size(); ++i) {
        const bool commented = i < content.stageComments.size();
        text +=
            '\n' + writeExplicitStage(content.material.stages[i], commented ? content.stageComments[i] : Comments{});
    }
    return text;
}

std::string writeExplicitAround(std::string_view materials, const Comments& closingComments) {
    std::string text =
        "format = " + tomlString(explicitFormatName) + "\nversion = " + std::to_string(explicitFormatVersion) + '\n';
    text.append(materials.empty() ? "material = []\n" : "\n").append(materials);
    if (!closingComments.empty())
        text += '\n';
    appendComments(text, closingComments);
    return text;
}

std::string writeExplicit(const MaterialFile& file) {
    std::string materials;
    for (const CommentedMaterial& material : file.materials)
        materials.append(materials.empty() ? "" : "\n").append(writeExplicitMaterial(material));
    return writeExplicitAround(materials, file.closingComments);
}

}  // namespace lacquer
