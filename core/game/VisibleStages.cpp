#include "core/game/VisibleStages.h"

#include "core/material/TextEdit.h"

namespace lacquer {
namespace {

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

bool hasSomethingToDraw(const Material& material) {
    return !material.stages.empty() || findKind<Sky>(material.features) != nullptr ||
           findKind<FogVolume>(material.features) != nullptr;
}

CompiledMaterial compileVisibleStages(const Game& game, const DefinitionRef& definition, const CompiledMaterial& whole,
                                      const StageChoice& choice) {
    // Stages that the engine merged into one pass come apart only in the text, so the hidden ones are cut out there.
    const std::vector<Span>& stages = definition.outline().stages;
    TextEdit cuts;
    std::vector<int> kept;
    for (int stage = 0; stage < std::ssize(stages); ++stage) {
        if (choice.shows(stage))
            kept.push_back(stage);
        else
            cuts.push_back({stages[static_cast<std::size_t>(stage)], "\n"});
    }
    const auto source = std::make_shared<SourceFile>(definition.source->file(),
                                                     applyEdit(definition.source->text(), cuts), game.dialect());
    if (definition.index >= std::ssize(source->definitions()))
        return whole;
    CompiledMaterial visible = game.compile({source, definition.index}, choice.usage, choice.settings);
    const auto asWritten = [&](int stage) {
        return stage >= 0 && stage < std::ssize(kept) ? kept[static_cast<std::size_t>(stage)] : -1;
    };
    for (StageSource& stage : visible.stageSources)
        stage = {asWritten(stage.written), asWritten(stage.merged)};
    letStandAlone(visible.material, whole.material, choice.solo);
    return visible;
}

}  // namespace lacquer
