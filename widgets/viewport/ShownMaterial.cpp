#include "widgets/viewport/ShownMaterial.h"

#include "widgets/model/Workspace.h"

namespace lacquer {
namespace {

bool hasSomethingToDraw(const Material& material) {
    return !material.stages.empty() || findKind<Sky>(material.features) != nullptr ||
           findKind<FogVolume>(material.features) != nullptr;
}

bool isSound(Verdict verdict) {
    return verdict == Verdict::Accepted || verdict == Verdict::NothingToDraw;
}

/// Stages that the engine merged into one pass come apart only in the text, so the hidden ones are cut out there.
CompiledMaterial compileVisibleStages(const Workspace& workspace, const DefinitionRef& definition) {
    const std::vector<Span>& stages = definition.outline().stages;
    TextEdit cuts;
    std::vector<int> kept;
    for (int stage = 0; stage < std::ssize(stages); ++stage) {
        if (workspace.stageVisibility().shows(stage))
            kept.push_back(stage);
        else
            cuts.push_back({stages[static_cast<std::size_t>(stage)], "\n"});
    }
    const Game& game = *workspace.game();
    const auto source = std::make_shared<SourceFile>(definition.source->file(),
                                                     applyEdit(definition.source->text(), cuts), game.dialect());
    if (definition.index >= std::ssize(source->definitions()))
        return *workspace.material();
    CompiledMaterial visible = game.compile({source, definition.index}, workspace.usage(), workspace.settings());
    const auto asWritten = [&](int stage) {
        return stage >= 0 && stage < std::ssize(kept) ? kept[static_cast<std::size_t>(stage)] : -1;
    };
    for (StageSource& stage : visible.stageSources)
        stage = {asWritten(stage.written), asWritten(stage.merged)};
    return visible;
}

/// Keeps what is left in the whole material's place in the order, and visible without the stages that it relied on.
void letStandAlone(Material& part, const Material& whole, bool solo) {
    part.sort = whole.sort;
    part.fogPass = whole.fogPass;
    for (Stage& stage : part.stages) {
        if (stage.depth.compare == Compare::Equal)
            stage.depth.compare = Compare::LessEqual;
        if (solo && multiplies(stage.blend)) {
            stage.blend = noBlend;
            stage.depth.write = true;
        }
        if (stage.depth.write)
            break;
    }
}

}  // namespace

ShownMaterial MaterialFollower::follow(const Workspace& workspace) {
    const Selection& selection = workspace.selection();
    const auto& compiled = workspace.material();
    if (!selection.image.empty()) {
        m_lastGood = nullptr;
        return {.compiled = compiled};
    }
    if (!compiled || (!isSound(compiled->verdict) && !hasSomethingToDraw(compiled->material))) {
        if (continuesLastGood(workspace))
            return {.reading = Reading::Stale, .compiled = m_lastGood, .overrides = true};
        m_lastGood = nullptr;
        return {.compiled = compiled};
    }

    const DefinitionRef& definition = *selection.definition;
    if (hasSomethingToDraw(compiled->material)) {
        m_lastGood = compiled;
        m_location = selection.document->location();
        m_index = definition.index;
    }
    ShownMaterial shown{.compiled = compiled};
    if (!isSound(compiled->verdict))
        shown.reading = Reading::Recovered;
    else if (workspace.game()->standingOf(definition) != Standing::Used)
        shown.reading = Reading::UnusedCopy;
    const bool hasOwnUsage = definition.outline().usage != Usage::Any || workspace.usage() != Usage::Any;
    shown.overrides = shown.reading != Reading::Game || (hasOwnUsage && workspace.level().isEmpty());
    if (workspace.stageVisibility() != StageVisibility{}) {
        CompiledMaterial visible = compileVisibleStages(workspace, definition);
        letStandAlone(visible.material, compiled->material, workspace.stageVisibility().solo >= 0);
        shown.compiled = std::make_shared<CompiledMaterial>(std::move(visible));
        shown.overrides = true;
    }
    return shown;
}

bool MaterialFollower::continuesLastGood(const Workspace& workspace) const {
    const Selection& selection = workspace.selection();
    if (!m_lastGood || selection.document == nullptr || selection.document->location() != m_location)
        return false;
    if (!selection.definition || selection.definition->index == m_index)
        return true;
    // A stray brace makes the rest of the material read as the next definition.
    return selection.document->isModified() && selection.definition->index == m_index + 1;
}

ShownMaterial savedVersionOf(const Workspace& workspace, const std::string& name) {
    const Selection& selection = workspace.selection();
    const Game& game = *workspace.savedGame();
    const SourcePointer source = selection.definition ? game.sourceAt(selection.document->location()) : nullptr;
    if (!source)
        return {};
    const auto& saved = source->definitions();
    auto index = std::ranges::find(saved, name, &DefinitionOutline::name) - saved.begin();
    // With as many definitions as before, the one in the same place is this one, even if it was renamed.
    if (saved.size() == selection.definition->source->definitions().size())
        index = selection.definition->index;
    if (index == std::ssize(saved))
        return {};
    const DefinitionRef definition{source, static_cast<int>(index)};
    auto compiled =
        std::make_shared<CompiledMaterial>(game.compile(definition, workspace.usage(), workspace.settings()));
    const bool isTheGames = isSound(compiled->verdict) && game.standingOf(definition) == Standing::Used;
    const bool overrides = !isTheGames || compiled->material.name != name;
    compiled->material.name = name;
    return {.compiled = std::move(compiled), .overrides = overrides};
}

}  // namespace lacquer
