#include "core/editing/TomlEdits.h"

#include "core/editing/text/Pieces.h"
#include "core/script/syntax/Lines.h"

#include <algorithm>

namespace lacquer {
namespace {

std::string entryPath(std::string_view list, std::size_t index) {
    return childPath(list, std::to_string(index));
}

std::string_view parentPath(std::string_view path) {
    const std::size_t dot = path.rfind('.');
    return path.substr(0, dot == std::string_view::npos ? 0 : dot);
}

std::vector<Span> entrySpans(const DefinitionRef& definition, std::string_view path) {
    std::vector<Span> spans;
    while (const KeySource* entry = sourceOf(definition, entryPath(path, spans.size())))
        spans.push_back(entry->value);
    return spans;
}

/// Where a dotted key starts, given its last part.
std::uint32_t dottedKeyStart(std::string_view text, Span key) {
    const std::size_t before = text.substr(0, key.begin).find_last_of("\r\n{,");
    return static_cast<std::uint32_t>(text.find_first_not_of(" \t", before == std::string_view::npos ? 0 : before + 1));
}

/// The first byte from the offset on that is not a space or a tab, and its offset.
std::pair<char, std::uint32_t> nextMark(std::string_view text, std::uint32_t offset) {
    const std::size_t next = std::min(text.find_first_not_of(" \t", offset), text.size());
    return {next < text.size() ? text[next] : '\n', static_cast<std::uint32_t>(next)};
}

/// Writes `assignment`, such as "a = 1", as a key of the same table as `sibling` and just after it.
Replacement insertKeyAfter(std::string_view text, const KeySource& sibling, const std::string& assignment) {
    const std::uint32_t start = dottedKeyStart(text, sibling.key);
    const std::string whole = std::string{Span{start, sibling.key.begin}.in(text)} + assignment;
    if (!isFirstOnLine(text, start))
        return {{sibling.value.end, sibling.value.end}, ", " + whole};
    const std::uint32_t end = lineAround(text, sibling.value.end).end;
    return {{end, end}, std::string{lineEndingAt(text, end)}.append(indentationAt(text, start)) + whole};
}

Replacement removeKey(std::string_view text, const KeySource& key) {
    Span span{dottedKeyStart(text, key.key), key.value.end};
    if (isFirstOnLine(text, span.begin))
        return removeWithLine(text, span);
    const std::size_t before = text.substr(0, span.begin).find_last_not_of(" \t");
    if (text[before] == ',')
        span.begin = static_cast<std::uint32_t>(before);
    else if (const auto [mark, at] = nextMark(text, span.end); mark == ',')
        span.end = at + 1;
    return {span, ""};
}

const FormatNode* childNamed(const FormatNode& table, const FormatKey& like) {
    const auto found = std::ranges::find_if(table.children, [&](const FormatNode& child) {
        return child.key->name == like.name && child.key->type == like.type &&
               (like.type != ValueType::List || like.allowsLength(child.children.size()));
    });
    return found == table.children.end() ? nullptr : &*found;
}

/// "stage.0.color.modifiers" gives "[[material.stage.color.modifiers]]".
std::string headerOf(std::string_view path) {
    std::string header = "[[material";
    while (!path.empty()) {
        const std::string_view part = path.substr(0, path.find('.'));
        if (part.find_first_not_of("0123456789") != std::string_view::npos)
            header.append(".").append(part);
        path.remove_prefix(std::min(path.size(), part.size() + 1));
    }
    return header + "]]";
}

std::string sectionOf(std::string_view path, const FormatNode& entry) {
    std::string text = headerOf(path);
    for (const FormatNode& child : entry.children)
        text.append("\n").append(child.key->name).append(" = ").append(tomlText(child));
    return text;
}

/// Says `key = []` for a list that loses its last header.
TextEdit declareEmpty(const DefinitionRef& definition, const FormatNode& list) {
    const KeySource* last = nullptr;
    for (const auto& [path, source] : explicitOf(definition).sources) {
        const bool underOwnHeader = source.value.begin <= source.key.begin;
        if (parentPath(path) == parentPath(list.path) && !underOwnHeader &&
            (last == nullptr || source.value.end > last->value.end))
            last = &source;
    }
    if (last == nullptr)
        return {};
    return {insertKeyAfter(definition.source->text(), *last, std::string{list.key->name} + " = []")};
}

TextEdit removeSection(const DefinitionRef& definition, const FormatNode& list, std::size_t index) {
    const std::string_view text = definition.source->text();
    const std::vector<Span> pieces = listPieces(definition, list.path);
    // From the end of the line before it, so that the blank line above goes too.
    const std::size_t before = text.substr(0, pieces[index].begin).find_last_not_of(" \t\r\n");
    TextEdit edit = pieces.size() == 1 ? declareEmpty(definition, list) : TextEdit{};
    edit.push_back({{lineAround(text, static_cast<std::uint32_t>(before)).end, pieces[index].end}, ""});
    return edit;
}

}  // namespace

const KeySource* sourceOf(const DefinitionRef& definition, std::string_view path) {
    const auto& sources = explicitOf(definition).sources;
    const auto found = sources.find(path);
    return found == sources.end() ? nullptr : &found->second;
}

TextEdit replaceValue(const DefinitionRef& definition, const FormatNode& node, std::string text) {
    const KeySource* source = sourceOf(definition, node.path);
    if (source == nullptr || source->value.in(definition.source->text()) == text)
        return {};
    return {{source->value, std::move(text)}};
}

TextEdit setValue(const DefinitionRef& definition, const FormatNode& node, const FormatNode& value, std::string text) {
    TextEdit edit = replaceValue(definition, node, std::move(text));
    if (node.key->traits.meaning != Meaning::Sort || edit.empty())
        return edit;
    const Span written = edit.front().span;
    const Span comment{written.end, withTrailingComment(*definition.source, written).end};
    const auto commentFor = [](double sort) {
        const std::string_view name = sortName(static_cast<float>(sort));
        return name.empty() ? std::string{} : "  # " + std::string{name};
    };
    if (comment.in(definition.source->text()) == commentFor(node.number))
        edit.push_back({comment, commentFor(value.number)});
    return edit;
}

TextEdit switchKind(const DefinitionRef& definition, const FormatNode& table, const FormatChoice& choice) {
    const std::string_view text = definition.source->text();
    const FormatKey* selectorKey = table.key->selector();
    const KeySource* selector = sourceOf(definition, childPath(table.path, selectorKey->name));
    if (selector == nullptr)
        return {};
    const FormatNode wanted = neutralNode(*table.key, &choice);
    TextEdit edit{{selector->value, tomlString(choice.name)}};
    for (const FormatNode& child : wanted.children) {
        if (childNamed(table, *child.key) == nullptr)
            edit.push_back(insertKeyAfter(text, *selector, std::string{child.key->name} + " = " + tomlText(child)));
    }
    for (const FormatNode& child : table.children) {
        const KeySource* written = sourceOf(definition, child.path);
        if (written != nullptr && childNamed(wanted, *child.key) == nullptr)
            edit.push_back(removeKey(text, *written));
    }
    return edit;
}

bool hasHeaders(const DefinitionRef& definition, std::string_view path) {
    const KeySource* first = sourceOf(definition, entryPath(path, 0));
    return first != nullptr && first->value.in(definition.source->text()).starts_with("[[");
}

std::vector<Span> listPieces(const DefinitionRef& definition, std::string_view path) {
    std::vector<Span> pieces = entrySpans(definition, path);
    if (hasHeaders(definition, path)) {
        for (Span& piece : pieces)
            piece = withComments(*definition.source, piece);
    }
    return pieces;
}

TextEdit insertSection(const DefinitionRef& definition, std::string_view path, std::size_t position,
                       std::string_view section) {
    const std::string_view text = definition.source->text();
    const std::vector<Span> pieces = listPieces(definition, path);
    const std::uint32_t beside = pieces.empty() ? definition.outline().span.end : pieces.front().begin;
    const std::string ending{lineEndingAt(text, beside)};
    const std::vector<std::string_view> lines = splitLines(section);
    const std::string body = joined({lines.begin(), lines.end()}, ending);
    if (position < pieces.size()) {
        const std::uint32_t start = pieces[position].begin;
        return {{{start, start}, (body + ending + ending).append(indentationAt(text, start))}};
    }
    const std::uint32_t end = lineAround(text, pieces.empty() ? beside : pieces.back().end).end;
    const Replacement appended{{end, end}, ending + ending + body};
    const KeySource* empty = pieces.empty() ? sourceOf(definition, path) : nullptr;
    if (empty == nullptr)
        return {appended};
    // The line that says `[]` goes, and it may be the definition's last.
    const Span line{lineAround(text, empty->key.begin).begin, empty->value.end};
    const std::uint32_t lineBreak = text.substr(0, line.begin).ends_with("\r\n") ? 2 : 1;
    return {{{line.begin - lineBreak, line.end}, ""}, appended};
}

TextEdit insertEntry(const DefinitionRef& definition, const FormatNode& list, std::size_t position,
                     const FormatNode& entry) {
    if (hasHeaders(definition, list.path))
        return insertSection(definition, list.path, position, sectionOf(list.path, entry));
    const std::string_view text = definition.source->text();
    const KeySource* brackets = sourceOf(definition, list.path);
    if (brackets == nullptr || !brackets->value.in(text).starts_with('['))
        return {};
    const std::vector<Span> entries = entrySpans(definition, list.path);
    const std::string added = tomlText(entry);
    if (entries.empty())
        return {{{brackets->value.begin + 1, brackets->value.begin + 1}, added}};

    const Span beside = entries[std::min(position, entries.size() - 1)];
    const bool ownLine = isFirstOnLine(text, beside.begin);
    const std::string gap =
        ownLine ? std::string{lineEndingAt(text, beside.begin)}.append(indentationAt(text, beside.begin)) : " ";
    if (position < entries.size())
        return {{{beside.begin, beside.begin}, added + ',' + gap}};
    const auto [mark, at] = nextMark(text, beside.end);
    const char afterComma = mark == ',' ? nextMark(text, at + 1).first : ']';
    if (!ownLine || afterComma == ']')
        return {{{beside.end, beside.end}, ',' + gap + added}};
    const std::uint32_t end = lineAround(text, beside.end).end;
    return {{{end, end}, gap + added + ','}};
}

TextEdit removeEntry(const DefinitionRef& definition, const FormatNode& list, std::size_t index) {
    const std::string_view text = definition.source->text();
    const std::vector<Span> entries = entrySpans(definition, list.path);
    if (index >= entries.size())
        return {};
    if (hasHeaders(definition, list.path))
        return removeSection(definition, list, index);
    const Span brackets = sourceOf(definition, list.path)->value;
    Span span = entries[index];
    const auto hasComment = [&](Span gap) { return gap.in(text).find('#') != std::string_view::npos; };
    if (entries.size() == 1 && !hasComment({brackets.begin, span.begin}) && !hasComment({span.end, brackets.end}))
        return {{brackets, "[]"}};

    if (const auto [mark, at] = nextMark(text, span.end); mark == ',') {
        span.end = nextMark(text, at + 1).second;
        return {isFirstOnLine(text, span.begin) ? removeWithLine(text, span) : Replacement{span, ""}};
    }
    if (index + 1 < entries.size())
        return {{{span.begin, entries[index + 1].begin}, ""}};
    if (isFirstOnLine(text, span.begin) || index == 0)
        return {removeWithLine(text, span)};
    return {{{entries[index - 1].end, span.end}, ""}};
}

}  // namespace lacquer
