#include "core/editing/stages/StageEdits.h"

#include "core/editing/FormatEditing.h"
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

std::vector<Span> piecesOf(const DefinitionRef& definition) {
    return editingOf(*definition.source).stagePieces(definition);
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
    const std::vector<Span> pieces = piecesOf(definition);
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

TextEdit placeInExplicit(const DefinitionRef& definition, std::size_t position, const std::vector<Stage>& stages,
                         const std::string& sections) {
    if (definition.outline().stages.empty() || hasHeaders(definition, stageList))
        return insertSection(definition, stageList, position, sections);
    const FormatNode root = formatNodeOf(explicitOf(definition).content.material);
    TextEdit edit;
    for (const Stage& stage : stages)
        std::ranges::move(insertEntry(definition, *root.find(stageList), position, formatNodeOf(stage)),
                          std::back_inserter(edit));
    return edit;
}

}  // namespace

bool ScriptEditing::canEditStages(const DefinitionRef& definition) const {
    const auto isWhole = [](const Block& block) { return block.open != nullptr && block.close != nullptr; };
    return isWhole(scriptOf(definition).body) && std::ranges::all_of(scriptOf(definition).stages, isWhole);
}

std::vector<Span> ScriptEditing::stagePieces(const DefinitionRef& definition) const {
    std::vector<Span> pieces = definition.outline().stages;
    for (Span& piece : pieces)
        piece = withComments(*definition.source, piece);
    return pieces;
}

Result<TextEdit> ScriptEditing::insertStages(const Game& /*game*/, const DefinitionRef& definition,
                                             std::size_t position, const DefinitionRef& from) const {
    const Result<DefinitionRef> script =
        from.source->isScript() ? from : stagesAsScript(from, definition.source->script()->dialect);
    if (!script)
        return script.failure();
    const std::string_view ending = lineEndingAt(definition.source->text(), definition.outline().nameSpan.end);
    std::vector<std::string> stages;
    for (int stage = 0; hasStage(*script, stage); ++stage)
        stages.push_back(restyled(*script, stage, definition, ending));
    return placeInScript(definition, position, stages);
}

TextEdit ScriptEditing::duplicateStage(const DefinitionRef& definition, std::size_t stage) const {
    return placeInScript(definition, stage + 1,
                         {std::string{stagePieces(definition)[stage].in(definition.source->text())}});
}

TextEdit ScriptEditing::removeStage(const DefinitionRef& definition, std::size_t stage) const {
    const std::string_view text = definition.source->text();
    const std::vector<Span> pieces = stagePieces(definition);
    const Span span = pieces[stage];
    // Where blank lines part the stages, one of them goes too.
    const auto isSpacing = [&](std::size_t after) {
        const std::string_view gap = Span{pieces[after].end, pieces[after + 1].begin}.in(text);
        return hasBlankLine(gap) && gap.find_first_not_of(" \t\r\n") == std::string_view::npos;
    };
    if (stage > 0 && isSpacing(stage - 1) && isLastOnLine(text, span.end))
        return {{{lineAround(text, pieces[stage - 1].end).end, span.end}, ""}};
    if (stage + 1 < pieces.size() && isSpacing(stage))
        return {{{span.begin, pieces[stage + 1].begin}, ""}};
    return {removeWithLine(text, span)};
}

bool ExplicitEditing::canEditStages(const DefinitionRef& definition) const {
    return sourceOf(definition, stageList) != nullptr || sourceOf(definition, "name") != nullptr;
}

std::vector<Span> ExplicitEditing::stagePieces(const DefinitionRef& definition) const {
    return listPieces(definition, stageList);
}

Result<TextEdit> ExplicitEditing::insertStages(const Game& game, const DefinitionRef& definition, std::size_t position,
                                               const DefinitionRef& from) const {
    const bool converts = from.source->isScript();
    const Result<CommentedMaterial> content = converts ? stagesAsExplicit(game, from) : explicitOf(from).content;
    if (!content)
        return content.failure();
    const std::vector<Stage>& stages = content->material.stages;
    std::vector<std::string> sections;
    sections.reserve(stages.size());
    for (std::size_t i = 0; i < stages.size(); ++i)
        sections.push_back(converts ? writeExplicitStage(stages[i], content->stageComments[i])
                                    : copyStage(from, static_cast<int>(i)));
    return placeInExplicit(definition, position, stages, joined(sections, "\n"));
}

TextEdit ExplicitEditing::duplicateStage(const DefinitionRef& definition, std::size_t stage) const {
    return placeInExplicit(definition, stage + 1, {explicitOf(definition).content.material.stages[stage]},
                           std::string{stagePieces(definition)[stage].in(definition.source->text())});
}

TextEdit ExplicitEditing::removeStage(const DefinitionRef& definition, std::size_t stage) const {
    return removeEntry(definition, *formatNodeOf(explicitOf(definition).content.material).find(stageList), stage);
}

bool canEditStages(const DefinitionRef& definition) {
    return editingOf(*definition.source).canEditStages(definition);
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
    for (const std::string_view line : splitLines(piecesOf(definition)[index].in(text)))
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
    const Result<TextEdit> edit = editingOf(*definition.source).insertStages(game, definition, place, *from);
    return edit ? withDerivedEdits({definition, -1, game.dialect()}, *edit) : edit;
}

TextEdit duplicateStage(const DefinitionRef& definition, int stage, Dialect dialect) {
    if (!hasStage(definition, stage) || !canEditStages(definition))
        return {};
    return withDerivedEdits({definition, -1, dialect},
                            editingOf(*definition.source).duplicateStage(definition, static_cast<std::size_t>(stage)));
}

TextEdit removeStage(const DefinitionRef& definition, int stage, Dialect dialect) {
    if (!hasStage(definition, stage) || !canEditStages(definition))
        return {};
    return withDerivedEdits({definition, -1, dialect},
                            editingOf(*definition.source).removeStage(definition, static_cast<std::size_t>(stage)));
}

TextEdit moveStage(const DefinitionRef& definition, int from, int to, Dialect dialect) {
    if (!hasStage(definition, from) || !hasStage(definition, to) || !canEditStages(definition))
        return {};
    return withDerivedEdits({definition, -1, dialect},
                            movePiece(*definition.source, piecesOf(definition), static_cast<std::size_t>(from),
                                      static_cast<std::size_t>(to)));
}

}  // namespace lacquer
