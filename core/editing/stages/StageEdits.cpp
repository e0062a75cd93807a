#include "core/editing/stages/StageEdits.h"

#include "core/editing/ScriptLayout.h"
#include "core/editing/TomlEdits.h"
#include "core/editing/forms/DerivedEdits.h"
#include "core/editing/stages/StageConversion.h"
#include "core/editing/text/Pieces.h"
#include "core/script/syntax/Lines.h"

#include <algorithm>

namespace lacquer {
namespace {

constexpr std::string_view stageList = "stage";

std::vector<Span> stagePieces(const DefinitionRef& definition) {
    if (!definition.source->isScript())
        return listPieces(definition, stageList);
    std::vector<Span> pieces = definition.outline().stages;
    for (Span& piece : pieces)
        piece = withComments(*definition.source, piece);
    return pieces;
}

bool hasStage(const DefinitionRef& definition, int stage) {
    return stage >= 0 && stage < std::ssize(definition.outline().stages);
}

/// A script's stage with the indentation and line endings of another definition. Its first line is not indented.
std::string restyled(const DefinitionRef& from, int stage, const DefinitionRef& to, std::string_view ending) {
    const std::string_view text = from.source->text();
    const Block& block = blockOf(from, stage);
    const std::string outer = materialIndentation(to);
    const std::string inner = stageIndentation(to, -1);
    std::string result;
    const std::vector<std::string_view> lines = splitLines(withComments(*from.source, block.span).in(text));
    for (const std::string_view& line : lines) {
        const std::string_view content = withoutIndentation(line);
        const auto offset = static_cast<std::uint32_t>(content.data() - text.data());
        const bool inside = offset > block.span.begin && offset + 1 < block.span.end;
        if (&line != lines.data())
            result.append(ending).append(content.empty() ? "" : (inside ? inner : outer));
        result.append(content);
    }
    return result;
}

/// Puts stages that are already in the file's style among a script's stages.
TextEdit placeInScript(const DefinitionRef& definition, std::size_t position, const std::vector<std::string>& stages) {
    const std::string_view text = definition.source->text();
    const std::vector<Span> pieces = stagePieces(definition);
    const std::string indentation = materialIndentation(definition);
    const std::string ending{lineEndingAt(text, definition.outline().nameSpan.end)};
    const bool spaced = pieces.size() > 1 && hasBlankLine(Span{pieces[0].end, pieces[1].begin}.in(text));
    const std::string spacing = spaced ? ending : "";
    const std::string block = joined(stages, ending + spacing + indentation);
    if (pieces.empty())
        return {insertLineBefore(text, scriptOf(definition).body.close->span.begin, indentation, block)};
    if (position == 0)
        return {insertLineBefore(text, pieces.front().begin, indentation, block + spacing)};
    Replacement insertion =
        insertLineAfter(text, pieces[std::min(position, pieces.size()) - 1].end, indentation, block);
    insertion.text.insert(0, spacing);
    return {insertion};
}

TextEdit placeInExplicit(const DefinitionRef& definition, std::size_t position, const CommentedMaterial& stages,
                         const std::string& sections) {
    if (definition.outline().stages.empty() || hasHeaders(definition, stageList))
        return insertSection(definition, stageList, position, sections);
    const FormatNode root = formatNodeOf(explicitOf(definition).content.material);
    TextEdit edit;
    for (const Stage& stage : stages.material.stages)
        std::ranges::move(insertEntry(definition, *root.find(stageList), position, formatNodeOf(stage)),
                          std::back_inserter(edit));
    return edit;
}

Result<TextEdit> insertIntoScript(const DefinitionRef& definition, std::size_t position, DefinitionRef from) {
    if (!from.source->isScript()) {
        Result<DefinitionRef> converted = stagesAsScript(from, definition.source->script()->dialect);
        if (!converted)
            return converted.failure();
        from = *converted;
    }
    const std::string_view ending = lineEndingAt(definition.source->text(), definition.outline().nameSpan.end);
    std::vector<std::string> stages;
    for (int stage = 0; hasStage(from, stage); ++stage)
        stages.push_back(restyled(from, stage, definition, ending));
    return placeInScript(definition, position, stages);
}

Result<TextEdit> insertIntoExplicit(const Game& game, const DefinitionRef& definition, std::size_t position,
                                    const DefinitionRef& from) {
    std::vector<std::string> sections;
    if (!from.source->isScript()) {
        for (int stage = 0; hasStage(from, stage); ++stage)
            sections.push_back(copyStage(from, stage));
        return placeInExplicit(definition, position, explicitOf(from).content, joined(sections, "\n"));
    }
    const Result<CommentedMaterial> stages = stagesAsExplicit(game, from);
    if (!stages)
        return stages.failure();
    for (std::size_t i = 0; i < stages->material.stages.size(); ++i)
        sections.push_back(writeExplicitStage(stages->material.stages[i], stages->stageComments[i]));
    return placeInExplicit(definition, position, *stages, joined(sections, "\n"));
}

}  // namespace

bool canEditStages(const DefinitionRef& definition) {
    if (!definition.source->isScript())
        return sourceOf(definition, stageList) != nullptr || sourceOf(definition, "name") != nullptr;
    const auto isWhole = [](const Block& block) { return block.open != nullptr && block.close != nullptr; };
    return isWhole(scriptOf(definition).body) && std::ranges::all_of(scriptOf(definition).stages, isWhole);
}

std::string copyStage(const DefinitionRef& definition, int stage) {
    if (!hasStage(definition, stage))
        return {};
    const auto index = static_cast<std::size_t>(stage);
    if (!definition.source->isScript() && !hasHeaders(definition, stageList))
        return writeExplicitStage(explicitOf(definition).content.material.stages[index]);
    const std::string_view text = definition.source->text();
    const std::string_view margin = indentationAt(text, definition.outline().stages[index].begin);
    std::string copy;
    for (const std::string_view line : splitLines(stagePieces(definition)[index].in(text)))
        copy.append(line.starts_with(margin) ? line.substr(margin.size()) : withoutIndentation(line)).append("\n");
    return copy;
}

Result<TextEdit> insertStages(const Game& game, const DefinitionRef& definition, int position, std::string_view text) {
    if (!canEditStages(definition))
        return Failure{{LACQUER_TR_NOOP("Mend this material's text first: it is not clear where its stages end.")}};
    const Result<DefinitionRef> from = parseStages(text, game.dialect());
    if (!from)
        return from.failure();
    const auto place = static_cast<std::size_t>(std::max(position, 0));
    if (definition.source->isScript())
        return insertIntoScript(definition, place, *from);
    const Result<TextEdit> edit = insertIntoExplicit(game, definition, place, *from);
    return edit ? withDerivedEdits({definition, -1, game.dialect()}, *edit) : edit;
}

TextEdit duplicateStage(const DefinitionRef& definition, int stage, Dialect dialect) {
    if (!hasStage(definition, stage) || !canEditStages(definition))
        return {};
    const auto index = static_cast<std::size_t>(stage);
    const std::string copy{stagePieces(definition)[index].in(definition.source->text())};
    if (definition.source->isScript())
        return placeInScript(definition, index + 1, {copy});
    CommentedMaterial one;
    one.material.stages = {explicitOf(definition).content.material.stages[index]};
    return withDerivedEdits({definition, -1, dialect}, placeInExplicit(definition, index + 1, one, copy));
}

TextEdit removeStage(const DefinitionRef& definition, int stage, Dialect dialect) {
    if (!hasStage(definition, stage) || !canEditStages(definition))
        return {};
    const auto index = static_cast<std::size_t>(stage);
    if (!definition.source->isScript()) {
        const FormatNode root = formatNodeOf(explicitOf(definition).content.material);
        return withDerivedEdits({definition, -1, dialect}, removeEntry(definition, *root.find(stageList), index));
    }

    const std::string_view text = definition.source->text();
    const std::vector<Span> pieces = stagePieces(definition);
    Span span = pieces[index];
    // Where blank lines part the stages, one of them goes too.
    const auto isSpacing = [&](std::size_t after) {
        const std::string_view gap = Span{pieces[after].end, pieces[after + 1].begin}.in(text);
        return hasBlankLine(gap) && gap.find_first_not_of(" \t\r\n") == std::string_view::npos;
    };
    if (index > 0 && isSpacing(index - 1) && isLastOnLine(text, span.end))
        return {{{lineAround(text, pieces[index - 1].end).end, span.end}, ""}};
    if (index + 1 < pieces.size() && isSpacing(index))
        return {{{span.begin, pieces[index + 1].begin}, ""}};
    return {removeWithLine(text, span)};
}

TextEdit moveStage(const DefinitionRef& definition, int from, int to, Dialect dialect) {
    if (!hasStage(definition, from) || !hasStage(definition, to) || !canEditStages(definition))
        return {};
    return withDerivedEdits({definition, -1, dialect},
                            movePiece(*definition.source, stagePieces(definition), static_cast<std::size_t>(from),
                                      static_cast<std::size_t>(to)));
}

}  // namespace lacquer
