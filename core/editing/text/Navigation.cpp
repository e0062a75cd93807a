#include "core/editing/text/Navigation.h"

#include "core/editing/text/ScriptWords.h"
#include "core/material/explicit/FormatNode.h"

namespace lacquer {
namespace {

Symbol scriptStageSymbol(const SyntaxTree& tree, Span stage) {
    for (const ScriptWord& word : scriptWordsIn(tree, stage)) {
        if (word.bound.argument && namesPicture(word.bound.argument->kind))
            return {.name = std::string{word.token->text}, .span = stage, .focus = word.token->span};
    }
    return {.name = "{ }", .span = stage, .focus = {stage.begin, stage.begin}};
}

Symbol explicitStageSymbol(const ExplicitDefinition& definition, std::size_t index) {
    const FormatNode stage = formatNodeOf(definition.content.material.stages[index]);
    const Span span = definition.stageSpans[index];
    const FormatNode* name = stage.find("image.kind");
    for (const std::string_view path : {"image.path", "image.paths.0"}) {
        if (const FormatNode* file = stage.find(path); file && !file->text.empty())
            name = file;
    }
    return {.name = name->text, .span = span, .focus = {span.begin, span.begin}};
}

}  // namespace

std::vector<Symbol> symbolsOf(const SourceFile& source) {
    std::vector<Symbol> symbols;
    for (const DefinitionOutline& definition : source.definitions()) {
        Symbol symbol{.name = definition.name, .span = definition.span, .focus = definition.nameSpan};
        for (std::size_t i = 0; i < definition.stages.size(); ++i) {
            symbol.stages.push_back(source.script()
                                        ? scriptStageSymbol(*source.script(), definition.stages[i])
                                        : explicitStageSymbol(source.explicitFile()->definitions[symbols.size()], i));
        }
        symbols.push_back(std::move(symbol));
    }
    return symbols;
}

std::optional<DefinitionRef> winningDefinitionAt(const Game& game, const SourceFile& source, std::uint32_t offset) {
    const int index = source.definitionNear(offset);
    if (index < 0 || !source.definitions()[static_cast<std::size_t>(index)].span.touches(offset))
        return std::nullopt;
    const DefinitionOutline& around = source.definitions()[static_cast<std::size_t>(index)];
    const auto word = source.script() ? scriptWordAt(*source.script(), offset) : std::nullopt;
    if (word && word->bound.argument && word->bound.argument->kind == ArgumentKind::MaterialName)
        return game.find(word->token->text);
    if (auto used = game.find(around.name, around.usage); used && equalsIgnoringCase(used->name(), around.name))
        return used;
    const std::vector<RankedDefinition> all = game.definitionsOf(around.name);
    return all.empty() ? std::nullopt : std::optional{all.front().definition};
}

}  // namespace lacquer
