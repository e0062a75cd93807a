#include "core/editing/text/Navigation.h"

#include "core/editing/FormatEditing.h"
#include "core/editing/text/ScriptWords.h"
#include "core/material/explicit/FormatNode.h"
#include "core/script/syntax/Lines.h"

namespace lacquer {

Symbol ScriptEditing::stageSymbol(const SourceFile& source, std::size_t definition, std::size_t stage) const {
    const Span span = source.definitions()[definition].stages[stage];
    for (const ScriptWord& word : scriptWordsIn(*source.script(), span)) {
        if (word.bound.argument && namesPicture(word.bound.argument->kind) && span.contains(word.token->span))
            return {.name = std::string{word.token->text}, .span = span, .focus = word.token->span};
    }
    return {.name = "{ }", .span = span, .focus = {span.begin, span.begin}};
}

Symbol ExplicitEditing::stageSymbol(const SourceFile& source, std::size_t definition, std::size_t stage) const {
    const ExplicitDefinition& written = source.explicitFile()->definitions[definition];
    const FormatNode node = formatNodeOf(written.content.material.stages[stage]);
    const Span span = written.stageSpans[stage];
    const FormatNode* name = node.find("image.kind");
    for (const std::string_view path : {"image.path", "image.paths.0"}) {
        if (const FormatNode* file = node.find(path); file && !file->text.empty())
            name = file;
    }
    return {.name = name->text, .span = span, .focus = {span.begin, span.begin}};
}

std::vector<Symbol> symbolsOf(const SourceFile& source) {
    std::vector<Symbol> symbols;
    for (const DefinitionOutline& definition : source.definitions()) {
        Symbol symbol{.name = definition.name, .span = definition.span, .focus = definition.nameSpan};
        for (std::size_t i = 0; i < definition.stages.size(); ++i)
            symbol.stages.push_back(editingOf(source).stageSymbol(source, symbols.size(), i));
        if (!symbol.span.contains(symbol.focus))
            symbol.focus = {symbol.span.begin, symbol.span.begin};
        symbols.push_back(std::move(symbol));
    }
    return symbols;
}

std::vector<Fold> foldsOf(const SourceFile& source) {
    const LineIndex& lines = source.lines();
    std::vector<Fold> folds;
    for (const Highlight& piece : highlightsIn(source, {0, static_cast<std::uint32_t>(source.text().size())})) {
        if (piece.role != TextRole::Comment || !isFirstOnLine(source.text(), piece.span.begin))
            continue;
        if (!folds.empty() && lines.lineOf(folds.back().span.end) + 1 == lines.lineOf(piece.span.begin))
            folds.back().span.end = piece.span.end;
        else
            folds.push_back({piece.span, true});
    }
    for (const DefinitionOutline& definition : source.definitions()) {
        folds.push_back({definition.span});
        for (const Span stage : definition.stages)
            folds.push_back({stage});
    }
    std::erase_if(folds, [&](const Fold& fold) {
        return fold.span.empty() || lines.lineOf(fold.span.begin) == lines.lineOf(fold.span.end - 1);
    });
    return folds;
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
