#include "core/editing/forms/DerivedEdits.h"

#include "core/editing/TomlEdits.h"
#include "core/script/writer/DerivedValues.h"

#include <algorithm>

namespace lacquer {
namespace {

/// One edit that does `first` and then `second`. `between` is the text after `first`.
TextEdit composed(TextEdit first, const TextEdit& second, std::string_view between) {
    /// A replacement of either edit, at its place in `between`.
    struct Part {
        Span span;
        /// By how much `first` made it longer.
        std::int64_t growth = 0;
        const Replacement* ofSecond = nullptr;
    };
    std::vector<Part> parts;
    std::ranges::stable_sort(first, {}, &Replacement::span);
    std::int64_t shift = 0;
    for (const auto& [span, text] : first) {
        const auto begin = static_cast<std::uint32_t>(span.begin + shift);
        parts.push_back({{begin, begin + static_cast<std::uint32_t>(text.size())}, std::ssize(text) - span.size()});
        shift += parts.back().growth;
    }
    for (const Replacement& replacement : second)
        parts.push_back({replacement.span, 0, &replacement});
    std::ranges::stable_sort(parts, {}, &Part::span);

    // Parts that touch become one replacement.
    TextEdit edit;
    shift = 0;
    for (auto part = parts.begin(); part != parts.end();) {
        Span whole = part->span;
        const auto begin = static_cast<std::uint32_t>(whole.begin - shift);
        TextEdit inside;
        for (; part != parts.end() && part->span.begin <= whole.end; ++part) {
            whole.end = std::max(whole.end, part->span.end);
            shift += part->growth;
            if (part->ofSecond != nullptr)
                inside.push_back(
                    {{part->span.begin - whole.begin, part->span.end - whole.begin}, part->ofSecond->text});
        }
        edit.push_back({{begin, static_cast<std::uint32_t>(whole.end - shift)}, applyEdit(whole.in(between), inside)});
    }
    return edit;
}

/// The edit of the first value in which the two differ; empty if there is none.
TextEdit stepTowards(const DefinitionRef& definition, const FormatNode& node, const FormatNode& wanted) {
    if (node.key->type != ValueType::Table && node.key->type != ValueType::List)
        return tomlText(node) == tomlText(wanted) ? TextEdit{} : setValue(definition, node, wanted, tomlText(wanted));
    const auto [entry, wantedEntry] =
        std::ranges::mismatch(node.children, wanted.children, {}, &FormatNode::choice, &FormatNode::choice);
    if (node.key->type == ValueType::List && (entry != node.children.end() || wantedEntry != wanted.children.end())) {
        const auto index = static_cast<std::size_t>(entry - node.children.begin());
        return node.children.size() < wanted.children.size() ? insertEntry(definition, node, index, *wantedEntry)
                                                             : removeEntry(definition, node, index);
    }
    for (std::size_t i = 0; i < std::min(node.children.size(), wanted.children.size()); ++i) {
        if (TextEdit edit = stepTowards(definition, node.children[i], wanted.children[i]); !edit.empty())
            return edit;
    }
    return {};
}

}  // namespace

TextEdit withDerivedEdits(const FormTarget& target, TextEdit edit) {
    const DefinitionRef& original = target.definition;
    if (edit.empty() || original.source->isScript() || !explicitOf(original).sound)
        return edit;
    const auto soundAfter = [&](const TextEdit& some) -> std::optional<DefinitionRef> {
        const SourceFile& source = *original.source;
        const DefinitionRef edited{
            std::make_shared<SourceFile>(source.file(), applyEdit(source.text(), some), target.dialect),
            original.index};
        const bool isSound =
            edited.source->definitions().size() == source.definitions().size() && explicitOf(edited).sound;
        return isSound ? std::optional{edited} : std::nullopt;
    };
    std::optional<DefinitionRef> edited = soundAfter(edit);
    if (!edited)
        return edit;
    const FormatNode wanted = formatNodeOf(withDerivedValues(
        explicitOf(original).content.material, explicitOf(*edited).content.material, target.stage, target.dialect));

    // One value at a time, since a list's edit moves the places of those after it.
    constexpr int mostSteps = 100;
    for (int i = 0; i < mostSteps; ++i) {
        const TextEdit step = stepTowards(*edited, formatNodeOf(explicitOf(*edited).content.material), wanted);
        if (step.empty())
            break;
        TextEdit longer = composed(edit, step, edited->source->text());
        edited = soundAfter(longer);
        if (!edited)
            break;
        edit = std::move(longer);
    }
    return edit;
}

}  // namespace lacquer
