#include "widgets/viewport/ShownMaterial.h"

#include "core/game/VisibleStages.h"
#include "widgets/model/Workspace.h"

namespace lacquer {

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
        const StageVisibility& visibility = workspace.stageVisibility();
        shown.compiled = std::make_shared<CompiledMaterial>(
            compileVisibleStages(*workspace.game(), definition, *compiled,
                                 {.shows = [&](int stage) { return visibility.shows(stage); },
                                  .solo = visibility.solo >= 0,
                                  .usage = workspace.usage(),
                                  .settings = workspace.settings()}));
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
