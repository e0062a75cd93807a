#include "core/script/writer/WriteOut.h"

#include "core/script/syntax/Lines.h"
#include "core/script/writer/ScriptLines.h"

#include <algorithm>

namespace lacquer {
namespace {

struct Restatement {
    /// The key, or the start of the keys, that the line spells out.
    std::string key;
    Replacement change;
};

bool isImplied(const CompiledMaterial& compiled, const std::string& key) {
    const Reason* reason = compiled.reasonFor(key);
    return reason != nullptr && reason->rule != Rule::Written;
}

void restateStage(std::vector<Restatement>& found, const SyntaxTree& tree, const ScriptDefinition& definition,
                  const CompiledMaterial& compiled, std::size_t index) {
    const Stage& stage = compiled.material.stages[index];
    const Block* written = blockBehind(definition, compiled, index);
    if (written == nullptr)
        return;
    const Block& block = *written;
    const std::string prefix = "stage." + std::to_string(index) + ".";
    const auto offer = [&](const char* keys, const char* leaf, const std::string& line) {
        if (isImplied(compiled, prefix + keys + leaf) && !line.empty())
            found.push_back({prefix + keys, addLineTo(tree, definition, block, line)});
    };
    if (const Reason* blend = compiled.reasonFor(prefix + "blend.source");
        blend != nullptr && blend->rule == Rule::BlendShorthand)
        found.push_back({prefix + "blend", {blend->span, blendLine(stage.blend)}});
    else if (blend != nullptr && blend->rule == Rule::BlendDefault)
        offer("blend", ".source", blendLine(stage.blend));
    offer("depth.compare", "", depthCompareLine(stage.depth.compare, tree.dialect));
    offer("depth.write", "", stage.depth.write ? "depthWrite" : "");
    offer("color", ".base", colorLine(stage.color));
    if (const Reason* alpha = compiled.reasonFor(prefix + "alpha.base");
        alpha != nullptr && std::ranges::none_of(block.directives, [](const Directive& d) {
            return equalsIgnoringCase(d.word().text, "alphaGen");
        }))
        offer("alpha", ".base", alphaLine(stage.alpha));
    if (stage.merged.empty() || compiled.stageSources[index].merged >= 0)
        offer("texcoord.base", "", texCoordLine(stage.texCoord, tree.dialect));
}

std::vector<Restatement> restatements(const SyntaxTree& tree, const ScriptDefinition& definition,
                                      const CompiledMaterial& compiled) {
    std::vector<Restatement> found;
    const Material& material = compiled.material;
    const Rule sortRule = compiled.reasonFor("sort")->rule;
    const bool sortIsFixed = sortRule == Rule::SortSky || sortRule == Rule::SortFogOnly;
    if (sortRule != Rule::Written && !sortIsFixed)
        found.push_back({"sort", addLineTo(tree, definition, definition.body, sortLine(material.sort, tree.dialect))});
    if (const std::string line = cullLine(material.cull, tree.dialect); isImplied(compiled, "cull") && !line.empty())
        found.push_back({"cull", addLineTo(tree, definition, definition.body, line)});
    for (std::size_t i = 0; i < material.stages.size(); ++i)
        restateStage(found, tree, definition, compiled, i);
    return found;
}

bool changesNothing(const SyntaxTree& tree, const ScriptDefinition& definition, const TextEdit& edit,
                    CompileOptions options) {
    return std::ranges::all_of(
        std::array<PlayerSettings, 4>{{{}, {.overbrightBits = 0}, {.vertexLighting = true}, {.detailStages = false}}},
        [&](const PlayerSettings& settings) {
            options.settings = settings;
            const CompiledMaterial before = compile(tree, definition, options);
            const std::optional<CompiledMaterial> after = compileEdited(tree, definition, edit, options);
            return after && after->material == before.material && (after->verdict == before.verdict || tree.rejected);
        });
}

}  // namespace

const Block* blockBehind(const ScriptDefinition& definition, const CompiledMaterial& compiled, std::size_t stage) {
    const auto written = static_cast<std::size_t>(compiled.stageSources[stage].written);
    return !compiled.dependsOnUsage && written < definition.stages.size() ? &definition.stages[written] : nullptr;
}

Replacement addLineTo(const SyntaxTree& tree, const ScriptDefinition& definition, const Block& block,
                      std::string_view line) {
    const bool aboveStages = &block == &definition.body && !definition.stages.empty();
    const std::uint32_t limit = aboveStages ? definition.stages.front().span.begin : block.span.end;
    const auto end = std::ranges::find_if(block.directives, [&](const Directive& d) { return d.span().begin > limit; });
    // Directives that share a line with a brace say nothing of the indentation.
    const std::uint32_t neighbour = end != block.directives.begin() ? (end - 1)->span().begin : limit;
    const bool hasNeighbour = (end != block.directives.begin() || aboveStages) && isFirstOnLine(tree.text, neighbour);
    const std::string indentation = hasNeighbour ? std::string{indentationAt(tree.text, neighbour)}
                                                 : std::string{indentationAt(tree.text, block.span.begin)} + '\t';
    const std::uint32_t opening = block.open != nullptr ? block.open->span.end : definition.name->span.end;
    return insertLineAfter(tree.text, end != block.directives.begin() ? (end - 1)->span().end : opening, indentation,
                           line);
}

std::optional<CompiledMaterial> compileEdited(const SyntaxTree& tree, const ScriptDefinition& definition, TextEdit edit,
                                              const CompileOptions& options) {
    const Span span = definition.span();
    for (Replacement& replacement : edit) {
        if (!span.contains(replacement.span))
            return std::nullopt;
        replacement.span = {replacement.span.begin - span.begin, replacement.span.end - span.begin};
    }
    const std::shared_ptr<const SyntaxTree> edited =
        parseScript(applyEdit(span.in(tree.text), std::move(edit)), tree.dialect, tree.extended);
    if (edited->definitions.size() != 1)
        return std::nullopt;
    return compile(*edited, edited->definitions.front(), options);
}

TextEdit writeOutImplied(const SyntaxTree& tree, const ScriptDefinition& definition, const CompileOptions& options,
                         std::string_view key) {
    TextEdit edit;
    for (Restatement& restatement : restatements(tree, definition, compile(tree, definition, options))) {
        if (!key.empty() && key != restatement.key && !key.starts_with(restatement.key + "."))
            continue;
        TextEdit longer = edit;
        Replacement& change = restatement.change;
        // Lines that are put in the middle of a line each end with a fresh one, which the next line can use.
        if (!edit.empty() && edit.back().span == change.span && !isLastOnLine(tree.text, change.span.begin))
            change.text.erase(0, change.text.find_first_not_of(" \t\r\n"));
        longer.push_back(std::move(change));
        if (changesNothing(tree, definition, longer, options))
            edit = std::move(longer);
    }
    return edit;
}

}  // namespace lacquer
