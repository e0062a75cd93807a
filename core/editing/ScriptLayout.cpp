#include "core/editing/ScriptLayout.h"

#include "core/script/syntax/Lines.h"

namespace lacquer {
namespace {

/// How the first of the block's lines that starts a line is indented.
std::optional<std::string> indentationIn(std::string_view text, const Block& block) {
    for (const Directive& directive : block.directives) {
        if (isFirstOnLine(text, directive.span().begin))
            return std::string{indentationAt(text, directive.span().begin)};
    }
    return std::nullopt;
}

std::optional<std::string> braceIndentationIn(std::string_view text, const ScriptDefinition& definition) {
    for (const Block& stage : definition.stages) {
        if (isFirstOnLine(text, stage.span.begin))
            return std::string{indentationAt(text, stage.span.begin)};
    }
    return indentationIn(text, definition.body);
}

}  // namespace

const Block& blockOf(const DefinitionRef& definition, int stage) {
    const ScriptDefinition& script = scriptOf(definition);
    return stage < 0 ? script.body : script.stages[static_cast<std::size_t>(stage)];
}

std::string materialIndentation(const DefinitionRef& definition) {
    const std::string_view text = definition.source->text();
    if (auto own = braceIndentationIn(text, scriptOf(definition)))
        return *own;
    for (const ScriptDefinition& other : definition.source->script()->definitions) {
        if (auto found = braceIndentationIn(text, other))
            return *found;
    }
    return "\t";
}

std::string stageIndentation(const DefinitionRef& definition, int stage) {
    const std::string_view text = definition.source->text();
    if (auto own = stage >= 0 ? indentationIn(text, blockOf(definition, stage)) : std::nullopt)
        return *own;
    for (const Block& other : scriptOf(definition).stages) {
        if (auto found = indentationIn(text, other))
            return *found;
    }
    const std::string outer = materialIndentation(definition);
    return outer + (outer.empty() ? "\t" : outer);
}

TextEdit insertDirective(const DefinitionRef& definition, int stage, const Directive* after, std::string_view line) {
    const std::string_view text = definition.source->text();
    const Block& block = blockOf(definition, stage);
    const std::string inner = stage >= 0 ? stageIndentation(definition, stage)
                                         : indentationIn(text, block).value_or(materialIndentation(definition));
    if (after == nullptr && block.open == nullptr)
        return {insertLineBefore(text, block.span.begin, inner, line)};
    const std::uint32_t offset = after != nullptr ? after->span().end : block.open->span.end;
    Replacement insertion = insertLineAfter(text, offset, inner, line);
    // A closing brace that shared the line goes under its partner.
    const std::size_t next = text.find_first_not_of(" \t", offset);
    if (block.close != nullptr && next == block.close->span.begin) {
        const std::string ending{lineEndingAt(text, offset)};
        insertion = {{offset, block.close->span.begin},
                     (ending + inner).append(line).append(ending).append(indentationAt(text, block.span.begin))};
    }
    return {insertion};
}

}  // namespace lacquer
