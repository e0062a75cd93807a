#include "widgets/draworder/FrameExplainer.h"

#include "core/host/DiskFile.h"
#include "core/material/Overloaded.h"
#include "renderer/preview/PreviewBackdrop.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/viewport/ViewState.h"

namespace lacquer {
namespace {

/// The renderer gives the cause between neighbours; this is the same comparison for any two batches.
OrderCause orderCauseBetween(const BatchInfo& batch, const BatchInfo* before) {
    if (batch.cause == OrderCause::Picture)
        return OrderCause::Picture;
    if (before == nullptr || before->inPortalView != batch.inPortalView)
        return OrderCause::First;
    if (before->sort != batch.sort)
        return OrderCause::Sort;
    if (before->instance != batch.instance)
        return OrderCause::LoadOrder;
    if (before->entity != batch.entity)
        return OrderCause::Entity;
    if (before->fog != batch.fog)
        return OrderCause::Fog;
    return (before->lights > 0) != (batch.lights > 0) ? OrderCause::DynamicLight : OrderCause::Overflow;
}

QString lastPartOf(std::string_view path) {
    return toQString(path).section(u'/', -1);
}

bool drawsOwnStages(Verdict verdict) {
    return verdict == Verdict::Accepted || verdict == Verdict::StopsDrawing;
}

}  // namespace

ResolvedMaterial FrameExplainer::resolve(const BatchInfo& batch) const {
    const Workspace& workspace = m_state.workspace();
    if (const auto replacement = m_state.overrideOf(batch.material)) {
        ResolvedMaterial resolved{workspace.selection().definition, *replacement};
        resolved.compiled.verdict = Verdict::Accepted;
        return resolved;
    }
    Usage usage = batch.entity >= 0 ? Usage::Model : Usage::VertexLit;
    if (batch.lightmap >= 0)
        usage = Usage::Lightmapped;
    else if (batch.cause == OrderCause::Picture)
        usage = Usage::Picture;
    const GamePointer& game = m_state.options().savedVersion ? workspace.savedGame() : workspace.game();
    return game->resolve(batch.material, usage, workspace.settings());
}

bool FrameExplainer::isOfTheGame(const BatchInfo& batch) const {
    const Game& game = *m_state.workspace().game();
    return m_state.overrideOf(batch.material) || game.find(batch.material) ||
           game.files()->findImage(batch.material) != nullptr;
}

QString FrameExplainer::nameOf(const BatchInfo& batch) {
    if (batch.material == studioMaterial || batch.material == flatCheckerMaterial)
        return tr("Backdrop");
    if (batch.material == glowMaterial)
        return tr("A light's glow");
    return batch.material == puffMaterial || batch.material == panelMaterial ? tr("Plain colour")
                                                                             : toQString(batch.material);
}

QString FrameExplainer::causeOf(const BatchInfo& batch, const BatchInfo* before) {
    switch (orderCauseBetween(batch, before)) {
    case OrderCause::First:
        return batch.inPortalView ? tr("First in the portal's view") : tr("First");
    case OrderCause::Sort:
        return tr("Higher sort");
    case OrderCause::LoadOrder:
        return equalsIgnoringCase(before->material, batch.material) ? tr("Another lightmap")
                                                                    : tr("Same sort, loaded later");
    case OrderCause::Entity:
        return batch.entity < 0 ? tr("Level after entities") : tr("Later entity");
    case OrderCause::Fog:
        return tr("In a later fog");
    case OrderCause::DynamicLight:
        return tr("Lit after unlit");
    case OrderCause::Overflow:
        return tr("Last batch was full");
    case OrderCause::Picture:
        return tr("2D, over the view");
    }
    return {};
}

QString FrameExplainer::explainSort(const BatchInfo& batch) const {
    const QString sort = toQString(formatNumber(batch.sort));
    if (!isOfTheGame(batch) && !m_state.inLevel())
        return tr("This is the preview's backdrop, with sort %1.").arg(sort);
    ResolvedMaterial resolved = resolve(batch);
    if (!drawsOwnStages(resolved.compiled.verdict))
        return tr("The game draws its default material here, which has sort %1.").arg(sort);
    // With stages hidden, the sort is still the whole material's.
    if (const auto& whole = m_state.workspace().material(); whole && m_state.overrideOf(batch.material))
        resolved.compiled = *whole;
    const Reason* reason = resolved.compiled.reasonFor("sort");
    if (reason != nullptr && reason->rule != Rule::Written)
        return tr("Its sort is %1. %2").arg(sort, translated(ruleInfo(reason->rule).explanation));
    if (reason == nullptr || !resolved.definition)
        return tr("Its sort is %1.").arg(sort);
    const SourceFile& source = *resolved.definition->source;
    return tr("Its sort is %1, as written on line %2 of %3.")
        .arg(sort, QString::number(source.lines().lineOf(reason->span.begin)), lastPartOf(source.file().path));
}

QString FrameExplainer::explainOrder(const BatchInfo& batch, const BatchInfo* before) const {
    const QString other = before == nullptr ? QString{} : toQString(before->material);
    QString why;
    switch (orderCauseBetween(batch, before)) {
    case OrderCause::First:
        why = batch.inPortalView ? tr("The view through a mirror or portal is drawn first, and the main view over it.")
                                 : tr("The game draws by ascending sort, never by distance.");
        break;
    case OrderCause::Sort:
        why = tr("It is drawn after %1, whose sort is only %2, whichever of them is nearer.")
                  .arg(other, toQString(formatNumber(before->sort)));
        break;
    case OrderCause::LoadOrder:
        why = equalsIgnoringCase(before->material, batch.material)
                  ? tr("The game loads a material once for each lightmap, and draws these copies in that order.")
                  : tr("%1 has the same sort and is loaded earlier, so it is drawn first, whichever of them is "
                       "nearer. To fix their order, give one of them a sort of its own.")
                        .arg(other);
        break;
    case OrderCause::Entity:
        why = tr("Within one material, entities are drawn in the order of the scene, and the level last.");
        break;
    case OrderCause::Fog:
        why = tr("Within one material, surfaces in no fog are drawn first, then those of each fog.");
        break;
    case OrderCause::DynamicLight:
        why = tr("Within one material, surfaces that a dynamic light reaches are drawn last.");
        break;
    case OrderCause::Overflow:
        why = tr("The batch before it was full, so the material goes on in a new one.");
        break;
    case OrderCause::Picture:
        if (m_state.inScene())
            return tr("Pictures are drawn in the order of the pile, whatever their sort. One joins an earlier batch of "
                      "its material if that changes no pixel.");
        return tr(
            "Pictures are drawn over the view in the order in which the game asks for them, whatever their sort.");
    }
    return explainSort(batch) + u' ' + why;
}

QString FrameExplainer::describeImage(const Image& image) {
    return std::visit(Overloaded{[](const WhiteImage&) { return tr("white"); },
                                 [](const FileImage& file) { return lastPartOf(file.path); },
                                 [](const AnimatedImage& frames) {
                                     return frames.paths.empty() ? tr("animation")
                                                                 : lastPartOf(frames.paths.front()) + u'…';
                                 },
                                 [](const VideoImage& video) { return lastPartOf(video.path); },
                                 [](const LightmapImage&) { return tr("lightmap"); },
                                 [](const LightmapPage&) { return tr("lightmap"); },
                                 [](const BuiltinImage&) { return tr("built-in image"); }},
                      image);
}

QString FrameExplainer::describePass(const BatchInfo& batch, const PixelEvent& event) const {
    switch (event.role) {
    case PassRole::SkyBox:
        return tr("Sky box");
    case PassRole::DynamicLight:
        return tr("Dynamic light");
    case PassRole::Fog:
        return tr("Fog");
    case PassRole::Stage:
        break;
    }
    if (!isOfTheGame(batch) && !m_state.inLevel())
        return tr("Stage %1").arg(event.stage + 1);
    const CompiledMaterial compiled = resolve(batch).compiled;
    const auto index = static_cast<std::size_t>(event.stage);
    if (!drawsOwnStages(compiled.verdict) || index >= compiled.material.stages.size())
        return tr("Default material");
    const Stage& stage = compiled.material.stages[index];
    QString images = describeImage(stage.image);
    for (const MergedTexture& merged : stage.merged)
        images +=
            QStringLiteral(" %1 ").arg(merged.combine == Combine::Add ? u'+' : u'×') + describeImage(merged.image);
    const StageSource source =
        index < compiled.stageSources.size() ? compiled.stageSources[index] : StageSource{event.stage};
    if (source.merged < 0)
        return tr("Stage %1: %2").arg(source.written + 1).arg(images);
    const auto [first, second] = std::minmax(source.written, source.merged);
    return tr("Stages %1 and %2: %3").arg(first + 1).arg(second + 1).arg(images);
}

void FrameExplainer::reveal(const BatchInfo& batch, int stage) const {
    const ResolvedMaterial resolved = resolve(batch);
    const auto& sources = resolved.compiled.stageSources;
    const bool hasStage = stage >= 0 && stage < std::ssize(sources);
    if (resolved.definition)
        m_state.workspace().reveal(*resolved.definition,
                                   hasStage ? sources[static_cast<std::size_t>(stage)].written : -1);
    else
        m_state.workspace().revealMaterial(batch.material);
}

}  // namespace lacquer
