#include "core/jobs/explain/SortOrder.h"

#include "core/assets/levels/Level.h"
#include "core/game/LevelLoading.h"
#include "core/game/Sweep.h"
#include "core/game/files/AssetLoading.h"
#include "core/game/registry/MaterialRegistry.h"
#include "core/jobs/explain/Explain.h"
#include "core/script/syntax/Lines.h"
#include "core/script/writer/ScriptLines.h"
#include "core/script/writer/WriteOut.h"

#include <algorithm>
#include <cmath>

namespace lacquer {
namespace {

constexpr SortMark sortMarks[] = {
    {1, "portal", LACQUER_TR_NOOP("Mirrors and portals")},
    {2, "sky", LACQUER_TR_NOOP("Sky")},
    {3, "opaque", LACQUER_TR_NOOP("Opaque")},
    {4, "decal", LACQUER_TR_NOOP("Decals")},
    {5, "seeThrough", LACQUER_TR_NOOP("Grates")},
    {6, "banner", LACQUER_TR_NOOP("Banners")},
    {7, "", LACQUER_TR_NOOP("Fog")},
    {8, "underwater", LACQUER_TR_NOOP("Under water")},
    {9, "", LACQUER_TR_NOOP("Blended")},
    {10, "additive", LACQUER_TR_NOOP("Additive")},
    {16, "nearest", LACQUER_TR_NOOP("Nearest")},
};

struct SortRung {
    Rule rule;
    const char* whyNot;
};

/// The first that applies decides.
constexpr SortRung sortLadder[] = {
    {Rule::SortSky, LACQUER_TR_NOOP("It has no complete skyParms, so it is not a sky.")},
    {Rule::SortFogOnly, LACQUER_TR_NOOP("It has stages, so it does not sort as fog.")},
    {Rule::Written, LACQUER_TR_NOOP("No sort or portal line sets the order.")},
    {Rule::SortDecal, LACQUER_TR_NOOP("It has no polygonOffset, so it is not a decal.")},
    {Rule::SortSeeThrough, LACQUER_TR_NOOP("The first stage does not both blend and write depth.")},
    {Rule::SortBlend, LACQUER_TR_NOOP("The first stage does not blend.")},
    {Rule::SortOpaque, ""},
};

/// Every edit of one line that bears on the sort. Which of them move it is found out by compiling.
std::vector<SortChange> sortCandidates(const SyntaxTree& tree, const ScriptDefinition& definition, float sort) {
    std::vector<SortChange> candidates;
    const auto offerRemoving = [&](const Block& block, std::initializer_list<std::string_view> keywords) {
        for (const Directive& directive : block.directives) {
            if (directive.keyword != nullptr && std::ranges::find(keywords, directive.keyword->name) != keywords.end())
                candidates.push_back({{LACQUER_TR_NOOP("Remove '%1'"), directive.span().in(tree.text)},
                                      {removeWithLine(tree.text, directive.span())}});
        }
    };
    offerRemoving(definition.body, {"sort", "portal", "polygonOffset"});
    candidates.push_back({{LACQUER_TR_NOOP("Add '%1'"), "polygonOffset"},
                          {addLineTo(tree, definition, definition.body, "polygonOffset")}});
    if (!definition.stages.empty()) {
        const Block& first = definition.stages.front();
        offerRemoving(first, {"blendFunc", "depthWrite"});
        for (const std::string_view line : {"depthWrite", "blendFunc blend"})
            candidates.push_back(
                {{LACQUER_TR_NOOP("Add '%1' to the first stage"), line}, {addLineTo(tree, definition, first, line)}});
    }

    const auto written = std::ranges::find_if(
        definition.body.directives.rbegin(), definition.body.directives.rend(), [](const Directive& d) {
            return d.keyword != nullptr && (d.keyword->name == "sort" || d.keyword->name == "portal");
        });
    for (const float neighbour : {std::ceil(sort) - 1, std::floor(sort) + 1}) {
        // Sorts below the opaque one are for portals and skies, and no mere change of order.
        if (neighbour < 3)
            continue;
        const std::string line = sortLine(neighbour, tree.dialect);
        candidates.push_back(
            {{LACQUER_TR_NOOP("Write '%1'"), line},
             {written != definition.body.directives.rend() ? Replacement{written->span(), line}
                                                           : addLineTo(tree, definition, definition.body, line)}});
    }
    return candidates;
}

}  // namespace

std::span<const SortMark> sortScale() {
    return sortMarks;
}

std::vector<SortStep> explainSort(const ResolvedMaterial& material) {
    const std::vector<ExplainedValue> values = explainValues(material);
    const auto stepFor = [&](std::string_view key, const char* ifWritten) {
        const ExplainedValue& value = *std::ranges::find(values, key, &ExplainedValue::key);
        return SortStep{value.rule, true, value.written() ? Message{ifWritten, value.line} : value.explanation,
                        value.span};
    };
    const SortStep decisive = stepFor("sort", LACQUER_TR_NOOP("The sort is written on line %1."));
    if (material.definition && !material.definition->source->isScript())
        return {decisive};

    std::vector<SortStep> steps;
    const Rule rung = decisive.rule == Rule::SortFromPortal ? Rule::Written : decisive.rule;
    for (const SortRung* tried = sortLadder; tried->rule != rung && *tried->whyNot != '\0'; ++tried)
        steps.push_back({tried->rule, false, {tried->whyNot}});
    steps.push_back(decisive);
    if (material.compiled.material.stages.empty())
        return steps;
    if (rung == Rule::SortBlend || rung == Rule::SortSeeThrough)
        steps.push_back(stepFor("stage.0.depth.write", LACQUER_TR_NOOP("The first stage says depthWrite on line %1.")));
    else if (rung == Rule::SortOpaque)
        steps.push_back(
            stepFor("stage.0.blend.source", LACQUER_TR_NOOP("The blendFunc on line %1 is the same as no blending.")));
    return steps;
}

std::vector<SortChange> sortChanges(const Game& game, const DefinitionRef& definition) {
    const SyntaxTree* tree = definition.source->script();
    if (tree == nullptr)
        return {};
    const ScriptDefinition& written = scriptOf(definition);
    const float sort = game.compile(definition).material.sort;
    std::vector<SortChange> changes = sortCandidates(*tree, written, sort);
    for (SortChange& change : changes) {
        const std::optional<CompiledMaterial> after = compileEdited(*tree, written, change.edit, game.compileOptions());
        change.sort = after ? after->material.sort : sort;
    }
    std::erase_if(changes, [&](const SortChange& change) { return change.sort == sort || std::isnan(change.sort); });
    std::ranges::stable_sort(changes, {}, &SortChange::sort);
    return changes;
}

Result<LoadOrder> LoadOrder::ofLevel(const GamePointer& game, std::string_view level) {
    const Result<Level> loaded = loadLevel(*game, level, levelOptionsOf(*game, {}));
    if (!loaded)
        return loaded.failure();
    CompileCache cache{game, {}};
    MaterialRegistry registry{cache};
    registry.registerLevel(*loaded);
    LoadOrder order;
    for (int instance = MaterialRegistry::defaultInstance + 1; instance < std::ssize(registry.instances());
         ++instance) {
        const RegisteredMaterial& material = registry.materialOf(instance);
        if (!material.failed && order.m_places.emplace(asciiLower(material.name), order.m_names.size()).second)
            order.m_names.push_back(material.name);
    }
    return order;
}

std::size_t LoadOrder::placeOf(std::string_view name) const {
    const auto found = m_places.find(asciiLower(withoutExtension(name)));
    return found != m_places.end() ? found->second : m_names.size();
}

std::vector<SortedMaterial> materialsInDrawOrder(const Game& game, const LoadOrder& order, const Progress& progress) {
    std::vector<DefinitionRef> used;
    for (RankedDefinition& leader : game.materials()) {
        if (leader.standing == Standing::Used)
            used.push_back(std::move(leader.definition));
    }
    std::vector<SortedMaterial> sorted;
    const auto add = [&](const DefinitionRef& definition, const CompiledMaterial& compiled) {
        if (compiled.verdict == Verdict::Accepted && !std::isnan(compiled.material.sort))
            sorted.push_back({definition, compiled.material.sort});
    };
    compileEach(game, used, add, progress);
    putInDrawOrder(sorted, order);
    return sorted;
}

}  // namespace lacquer
