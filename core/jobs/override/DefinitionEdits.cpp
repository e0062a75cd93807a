#include "core/jobs/override/DefinitionEdits.h"

#include "core/script/syntax/Lines.h"

namespace lacquer {
namespace {

/// The definition's end, or its line's if only a comment follows.
std::uint32_t endWithComment(const DefinitionRef& definition) {
    const SourceFile& source = *definition.source;
    const std::uint32_t end = definition.outline().span.end;
    const Span rest{end, std::max(end, source.lines().lineSpan(source.lines().lineOf(end)).end)};
    const std::string_view text = withoutIndentation(rest.in(source.text()));
    return text.empty() || text.starts_with(commentMarkOf(source.format())) ? rest.end : end;
}

}  // namespace

TextEdit renameDefinition(const DefinitionRef& definition, std::string_view name) {
    const Span span = definition.outline().nameSpan;
    const std::string_view written = span.in(definition.source->text());
    const bool quoted = written.starts_with('"') || written.starts_with('\'');
    return {{span, quoted ? '"' + std::string{name} + '"' : std::string{name}}};
}

TextEdit nameImplicitImages(const ScriptDefinition& definition, const std::string& image) {
    TextEdit edit;
    for (const Directive& line : definition.body.directives) {
        if (!startsWithIgnoringCase(line.word().text, "implicit"))
            continue;
        if (line.arguments().empty())
            edit.push_back({{line.span().end, line.span().end}, ' ' + image});
        else if (line.arguments().front().text == "-")
            edit.push_back({line.arguments().front().span, image});
    }
    return edit;
}

bool hasEditorImage(const ScriptDefinition& definition) {
    return std::ranges::any_of(definition.body.directives, [](const Directive& line) {
        return startsWithIgnoringCase(line.word().text, "implicit") ||
               equalsIgnoringCase(line.word().text, "qer_editorimage");
    });
}

TextEdit duplicateDefinition(const DefinitionRef& definition, std::string_view name) {
    const std::string_view text = definition.source->text();
    const Span whole{definition.outline().span.begin, endWithComment(definition)};
    Replacement renaming = renameDefinition(definition, name).front();
    renaming.span = {renaming.span.begin - whole.begin, renaming.span.end - whole.begin};
    const std::string ending{usualLineEnding(text)};
    return {{{whole.end, whole.end}, ending + ending + applyEdit(whole.in(text), {renaming})}};
}

Replacement switchOffDefinition(const DefinitionRef& definition) {
    const std::string_view text = definition.source->text();
    const Span span = definition.outline().span;
    const std::string ending{usualLineEnding(text)};
    // Without a line break, a comment that is glued to a word would become part of it.
    std::string comment = isFirstOnLine(text, span.begin) ? "" : ending;
    comment += "// Switched off by Lacquer, so that another definition of this name is used." + ending + "// ";
    for (const char c : span.in(text))
        comment.append(1, c).append(c == '\n' ? "// " : "");
    const bool endsLine = text.substr(span.end).starts_with(ending);
    return {span, endsLine ? comment : comment + ending};
}

std::string withLineEndingsOf(std::string_view file, std::string_view text) {
    const std::string_view ending = usualLineEnding(file);
    std::string result;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (!text.substr(i).starts_with("\r\n"))
            result += text[i] == '\n' ? ending : text.substr(i, 1);
    }
    return result;
}

Replacement appendDefinition(std::string_view file, std::string_view text) {
    std::string gap;
    if (!file.empty() && !file.ends_with("\n\n") && !file.ends_with("\n\r\n"))
        gap = file.ends_with('\n') ? "\n" : "\n\n";
    const auto end = static_cast<std::uint32_t>(file.size());
    return {{end, end}, withLineEndingsOf(file, gap.append(text).append(text.ends_with('\n') ? "" : "\n"))};
}

Replacement appendDefinitions(std::string_view file, Format format, std::string_view wholeFile) {
    if (!file.empty() && format == Format::Explicit)
        wholeFile.remove_prefix(std::min(wholeFile.find("[[material]]"), wholeFile.size()));
    return appendDefinition(file, wholeFile);
}

TextEdit deleteDefinition(const DefinitionRef& definition) {
    const SourceFile& source = *definition.source;
    const LineIndex& lines = source.lines();
    const auto textOf = [&](int line) { return withoutIndentation(lines.lineSpan(line).in(source.text())); };
    const Span span{definition.outline().span.begin, endWithComment(definition)};
    int first = lines.lineOf(span.begin);
    int last = lines.lineOf(span.end);
    const bool ownsLines =
        textOf(first).data() == source.text().data() + span.begin && lines.lineSpan(last).end == span.end;
    if (!ownsLines)
        return {{span, {}}};
    int top = first;
    while (top > 1 && textOf(top - 1).starts_with(commentMarkOf(source.format())))
        --top;
    if (top > 1)
        first = top;
    if (last < lines.lineCount() && textOf(last + 1).empty())
        ++last;
    const std::uint32_t end = last < lines.lineCount() ? lines.lineSpan(last + 1).begin : lines.lineSpan(last).end;
    return {{{lines.lineSpan(first).begin, end}, {}}};
}

}  // namespace lacquer
