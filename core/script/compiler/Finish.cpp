#include "core/script/Suggestions.h"
#include "core/script/compiler/Steps.h"

#include <algorithm>

#include <utility>

namespace lacquer {
namespace {

constexpr float opaqueSort = 3;

template <typename Value>
void fillIn(Traced<Value>& setting, Value value, Span cause, Rule rule) {
    if (!setting.origin)
        setting = {value, {cause, rule}};
}

/// Engines that read line by line load a stage's images at its end, so its flags act wherever they stand.
void applyStageFlags(Compilation& c, const DraftStage& stage, DraftTexture& texture) {
    for (DraftFrame& frame : texture.frames) {
        auto* file = std::get_if<FileImage>(&frame.image);
        if (file == nullptr)
            continue;
        if (stage.clamp) {
            file->sampling.wrap = Wrap::Clamp;
            frame.wrap = stage.clamp;
        }
        if (stage.noMipMaps) {
            file->sampling.mipmaps = false;
            frame.mipmaps = stage.noMipMaps;
        }
        if (stage.noMipMaps || stage.noPicMip) {
            file->sampling.picmip = false;
            frame.picmip =
                stage.noPicMip ? stage.noPicMip : Origin{stage.noMipMaps.span, Rule::NoMipMapsImpliesNoPicMip};
        }
        c.result.imageLoads[static_cast<std::size_t>(frame.load)].sampling = file->sampling;
    }
}

/// Both images of a stage repeat or not as the second one's keyword says.
void shareWrap(Compilation& c, DraftStage& stage) {
    const DraftFrame* last = stage.second->frames.empty() ? nullptr : &stage.second->frames.front();
    const auto* leading = last != nullptr ? std::get_if<FileImage>(&last->image) : nullptr;
    for (DraftFrame& frame : stage.texture.frames) {
        if (auto* file = std::get_if<FileImage>(&frame.image); file != nullptr && leading != nullptr) {
            file->sampling.wrap = leading->sampling.wrap;
            frame.wrap = last->wrap;
            c.result.imageLoads[static_cast<std::size_t>(frame.load)].sampling = file->sampling;
        }
    }
}

void replaceModelLighting(Compilation& c, DraftStage& stage) {
    if (stage.rgbGen.value != RgbGen::LightingDiffuse && stage.rgbGen.value != RgbGen::LightingDiffuseEntity)
        return;
    c.draft.dependsOnUsage = true;
    const Usage usage = c.options().usage;
    if (usage != Usage::Any && usage != Usage::Model)
        stage.rgbGen.value =
            usage == Usage::Picture || usage == Usage::PictureNoMip ? RgbGen::Vertex : RgbGen::ExactVertex;
}

/// Reports a fault that compiles, and ends the game when drawn, in place of the warnings about the same directive.
void reportFatal(Compilation& c, std::string_view id, Span span, Message message, std::vector<Fix> fixes = {}) {
    std::erase_if(c.result.diagnostics, [&](Diagnostic& earlier) {
        const bool replaced = earlier.severity != Severity::Error && span.contains(earlier.span);
        if (replaced && fixes.empty())
            fixes = std::move(earlier.fixes);
        return replaced;
    });
    const bool explained =
        std::ranges::any_of(c.result.diagnostics, [&](const Diagnostic& d) { return span.contains(d.span); });
    message.then({LACQUER_TR_NOOP("The game ends with an error when this material comes into view.")});
    if (!explained)
        c.report(Severity::Error, id, span, std::move(message)).fixes = std::move(fixes);
    c.fail(Verdict::StopsDrawing);
}

void checkWave(Compilation& c, const DraftWave& wave, Span directive, NoiseReach needed) {
    const bool isRandom = wave.wave.shape == WaveShape::Noise || wave.wave.shape == WaveShape::Random;
    if (!wave.hasShape) {
        reportFatal(c, "wave-without-func", directive,
                    {LACQUER_TR_NOOP("This wave has no shape. A complete one reads 'sin 0.5 0.5 0 1'.")});
    } else if (isRandom && c.traits().noiseReach < needed) {
        reportFatal(c, "noise-outside-rgbgen", directive,
                    {LACQUER_TR_NOOP("'%1' works only in 'rgbGen wave'; use 'sin' or 'triangle' here."),
                     wave.shapeSpan.in(c.text())},
                    {replacementFix(wave.shapeSpan, "sin"), replacementFix(wave.shapeSpan, "triangle")});
    }
}

/// Drops a broken `tcMod` with those after it, and gives the texture its coordinates.
void finishTexture(Compilation& c, DraftTexture& texture, Span stageOpen) {
    if (texture.lightmap)
        fillIn(texture.tcGen, TcGen::Lightmap, texture.lightmap.span, Rule::TcGenDefaultLightmap);
    fillIn(texture.tcGen, TcGen::Texture, stageOpen, Rule::TcGenDefaultTexture);
    const auto broken = std::ranges::find_if(texture.tcMods, [](const auto& slot) { return !slot.value; });
    for (auto slot = broken; slot != texture.tcMods.end(); ++slot)
        c.result.notes.push_back({Rule::TcModBrokenSlot, slot->origin.span, broken->origin.span, slot != broken});
    texture.tcMods.erase(broken, texture.tcMods.end());
    if (texture.video.origin && !texture.frames.empty())
        c.note(Rule::VideoWins, texture.frames.front().origin.span, texture.video.origin.span);
}

void checkDrawable(Compilation& c) {
    for (const Slot<Deform>& slot : c.draft.deforms) {
        if (slot.hasWave)
            checkWave(c, slot.wave, slot.origin.span, NoiseReach::Deforms);
    }
    for (const DraftStage& stage : c.draft.stages) {
        if (stage.blended && stage.destination.origin.rule == Rule::BlendMissingDst)
            reportFatal(c, "half-blendfunc", stage.blendLine.span,
                        {LACQUER_TR_NOOP("'blendFunc' needs two factors, or one of 'add', 'filter' and 'blend'.")});
        if (stage.rgbGen.value == RgbGen::Wave || stage.rgbGen.value == RgbGen::ColorWave)
            checkWave(c, stage.colorWave, stage.rgbGen.origin.span, NoiseReach::Color);
        if (stage.alphaGen.value == AlphaGen::Wave)
            checkWave(c, stage.alphaWave, stage.alphaGen.origin.span, NoiseReach::Alpha);
        for (const Slot<TexCoordModifier>& slot : stage.texture.tcMods) {
            if (slot.hasWave)
                checkWave(c, slot.wave, slot.origin.span, NoiseReach::TexCoords);
        }
    }
}

Traced<FogFade> fogFadeOf(const Compilation& c, const DraftStage& stage, bool fades) {
    const Blend blend = fades ? stage.blend() : noBlend;
    const Span cause = stage.blendLine ? stage.blendLine.span : stage.open;
    if (blend == addBlend || blend == Blend{BlendFactor::Zero, BlendFactor::OneMinusSourceColor})
        return {FogFade::Color, {cause, Rule::FogAdjustRgb}};
    if (blend == alphaBlend)
        return {FogFade::Alpha, {cause, Rule::FogAdjustAlpha}};
    if (blend == Blend{BlendFactor::One, BlendFactor::OneMinusSourceAlpha})
        return {FogFade::ColorAndAlpha, {cause, Rule::FogAdjustRgba}};
    if (c.drawing().fadesAllAlphaBlends &&
        (blend.source == BlendFactor::SourceAlpha || blend.destination == BlendFactor::OneMinusSourceAlpha))
        return {FogFade::Alpha, {cause, Rule::FogAdjustAlpha}};
    return {FogFade::None, {cause, Rule::FogAdjustNone}};
}

/// Sets each stage's fading, and gives the stage that makes the material a translucent one, if any does.
const DraftStage* decideFading(Compilation& c) {
    const bool anyStageCounts = c.traits().anyStageMakesOpaque;
    const DraftStage* translucent = nullptr;
    bool overOpaque = !c.draft.stages.empty() && !c.draft.stages.front().blended;
    for (DraftStage& stage : c.draft.stages) {
        overOpaque = overOpaque || (anyStageCounts && !stage.blended);
        const bool onlyLight = anyStageCounts && stage.texture.lightmap && !stage.second;
        const bool fades = stage.blended && !overOpaque && !onlyLight && stage.texture.hasImage();
        stage.fogFade = fogFadeOf(
            c, stage,
            fades && (!c.draft.noFog || (stage.fogOn && c.drawing().stageFogSwitch == StageFogSwitch::FogsMaterial)));
        if (fades && translucent == nullptr)
            translucent = &stage;
    }
    return translucent;
}

void decideSort(Compilation& c, const DraftStage* translucent) {
    Draft& draft = c.draft;
    const bool written = draft.sort.value != 0;
    Traced<float> implied{opaqueSort,
                          {draft.stages.empty() ? draft.nameSpan : draft.stages.front().open, Rule::SortOpaque}};
    const auto writesDepth = [](const DraftStage& stage) { return stage.depthWrite.value; };
    if (draft.sky.origin && !(draft.stages.empty() && c.drawing().sortsBareSkyAsFog))
        implied = {2, {draft.sky.origin.span, Rule::SortSky}};
    else if (draft.stages.empty())
        implied = {c.traits().fogSort, {draft.nameSpan, Rule::SortFogOnly}};
    else if (written)
        return;
    else if (draft.stageSort.origin)
        implied = draft.stageSort;
    else if (draft.polygonOffset)
        implied = {4, {draft.polygonOffset.span, Rule::SortDecal}};
    else if (translucent != nullptr && (writesDepth(*translucent) || (c.drawing().repairsDepthWrites &&
                                                                      std::ranges::any_of(draft.stages, writesDepth))))
        implied = {5, {translucent->blendLine.span, Rule::SortSeeThrough}};
    else if (translucent != nullptr && translucent->blend() == addBlend && c.drawing().addSort)
        implied = {*c.drawing().addSort, {translucent->blendLine.span, Rule::SortBlend}};
    else if (translucent != nullptr)
        implied = {c.traits().blendSort, {translucent->blendLine.span, Rule::SortBlend}};
    if (written)
        c.noteIneffective(implied.origin.rule, draft.sort.origin.span, implied.origin.span);
    draft.sort = implied;
}

void applyNoFog(Compilation& c) {
    Draft& draft = c.draft;
    const StageFogSwitch rule = c.drawing().stageFogSwitch;
    for (DraftStage& stage : draft.stages) {
        if (stage.fogOn && rule == StageFogSwitch::FogsMaterial)
            return;
        if (!stage.fogOn && rule == StageFogSwitch::FogsStage)
            stage.unfogged = draft.noFog;
    }
    draft.fogPass = {FogPass::None, draft.noFog};
}

void decideLightAndFog(Compilation& c, bool hasOpaqueStage) {
    Draft& draft = c.draft;
    const Span sortCause = draft.sort.origin.span;
    if (draft.sort.value <= c.drawing().lastFoggedSort && (hasOpaqueStage || !c.traits().anyStageMakesOpaque))
        draft.fogPass = {FogPass::Equal, {sortCause, Rule::FogPassOpaque}};
    else if (draft.fogParm)
        draft.fogPass = {FogPass::LessEqual, {draft.fogParm.span, Rule::FogPassVolume}};
    else
        draft.fogPass = {FogPass::None, {sortCause, Rule::FogPassNone}};
    if (draft.noFog)
        applyNoFog(c);
    const bool perPixel = c.drawing().frame.dynamicLights == DynamicLights::PerPixel;
    const bool inRange = draft.sort.value <= c.drawing().lastLitSort && !(perPixel && draft.sort.value == 2);
    const bool refuses = draft.noDynamicLights && std::ranges::none_of(draft.stages, [](const DraftStage& stage) {
                             return static_cast<bool>(stage.takesLights);
                         });
    draft.dynamicLights = {inRange && !refuses,
                           {inRange && refuses ? draft.noDynamicLights.span : sortCause, Rule::DlightOpaqueOnly}};
}

void dropHiddenStages(Compilation& c) {
    std::vector<DraftStage>& stages = c.draft.stages;
    const auto empty = std::ranges::find_if(stages, [](const DraftStage& stage) { return !stage.texture.hasImage(); });
    if (empty == stages.end())
        return;
    for (auto stage = empty; stage != stages.end(); ++stage)
        c.result.notes.push_back({Rule::StageWithoutImage, stage->span, empty->open, stage != empty});
    const auto explainsIt = [&](const Diagnostic& problem) {
        return empty->span.contains(problem.span) && (problem.isError() || problem.id == "empty-stage");
    };
    if (std::ranges::none_of(c.result.diagnostics, explainsIt)) {
        c.report(Severity::Warning, "empty-stage", empty->open,
                 Message{LACQUER_TR_NOOP("This stage has no image.")}.then(
                     {LACQUER_TR_NOOP("Without an image, the game draws neither this stage nor any after it.")}));
    }
    stages.erase(empty, stages.end());
}

void noteLateMipFlags(Compilation& c) {
    for (const Origin& flag : {c.draft.noPicMip, c.draft.noMipMaps}) {
        const auto missed = std::ranges::find_if(c.result.imageLoads, [&](const ImageLoad& load) {
            const bool isSkyFace = c.draft.skyBox.span.contains(load.span);
            return !isSkyFace && load.span.begin < flag.span.begin &&
                   (flag.span == c.draft.noMipMaps.span ? load.sampling.mipmaps : load.sampling.picmip);
        });
        if (missed != c.result.imageLoads.end())
            c.result.notes.push_back({Rule::MipFlagsOrder, flag.span, missed->span,
                                      c.result.imageLoads.back().span.begin < flag.span.begin});
    }
}

/// Quake3e takes a blend that writes depth for a mistake, unless the stage cuts out or leaves its alpha alone.
void repairDepthWrite(Compilation& c, DraftStage& stage) {
    Draft& draft = c.draft;
    const Origin origin{stage.blendLine.span, Rule::DepthWriteRepaired};
    if (!stage.depthWriteLine || draft.sort.value != 0 || draft.stageSort.origin)
        return;
    if (stage.blend() == alphaBlend) {
        const bool skipsAlpha =
            stage.alphaGen.value == AlphaGen::Identity &&
            (stage.rgbGen.value == RgbGen::Identity || stage.rgbGen.value == RgbGen::LightingDiffuse);
        draft.stageSort = {draft.polygonOffset ? 4 : opaqueSort + 0.01F, origin};
        if (stage.alphaTest.value.compare == Compare::Always && !skipsAlpha)
            stage.depthWrite = {false, origin};
    } else if (stage.blend() == Blend{BlendFactor::Zero, BlendFactor::OneMinusSourceColor} &&
               stage.rgbGen.value == RgbGen::ExactVertex) {
        draft.stageSort = {5, origin};
        stage.depthWrite = {false, origin};
    }
}

/// Some engines light a `$lightmap` stage at the vertices where the surface has no lightmap.
void replaceMissingLightmaps(Compilation& c) {
    std::vector<DraftStage>& stages = c.draft.stages;
    const auto readsLightmap = [](const DraftStage& stage) {
        return stage.texture.lightmap && !stage.texture.frames.empty() &&
               !std::holds_alternative<FileImage>(stage.texture.frames.front().image);
    };
    const auto stage = std::ranges::find_if(stages, readsLightmap);
    const MissingLightmap rule = c.drawing().missingLightmap;
    const Usage usage = c.options().usage;
    if (rule == MissingLightmap::White || stage == stages.end())
        return;
    c.draft.dependsOnUsage = true;
    if (usage == Usage::Any || usage == Usage::Lightmapped ||
        (rule == MissingLightmap::VertexLightInNextStage && usage != Usage::VertexLit))
        return;

    const Origin origin{stage->texture.lightmap.span, Rule::LightmapMissingVertex};
    for (DraftStage& one : stages) {
        if (rule == MissingLightmap::VertexLight ? readsLightmap(one) : &one == &*stage)
            one.rgbGen = {RgbGen::ExactVertex, {one.texture.lightmap.span, origin.rule}};
    }
    if (rule != MissingLightmap::VertexLightInNextStage || stage != stages.begin() || stages.size() < 2)
        return;
    stages.erase(stage);
    DraftStage& next = stages.front();
    next.blended = false;
    next.source.origin = next.destination.origin = origin;
    next.depthWrite = {true, origin};
    next.alphaTest = {{}, origin};
    next.rgbGen = {RgbGen::ExactVertex, origin};
}

/// The engine draws such a stage once more, in black, to write depth where its image is nearly opaque.
void addDepthStages(std::vector<DraftStage>& stages) {
    for (auto stage = stages.begin(); stage != stages.end(); ++stage) {
        if (!stage->depthFragment)
            continue;
        const Origin origin = stage->depthFragment;
        const BlendFactor behind = stage->blend().destination;
        const bool keeps = behind == BlendFactor::One || behind == BlendFactor::OneMinusSourceAlpha ||
                           behind == BlendFactor::OneMinusSourceColor;
        DraftStage depth = implicitStages({WhiteImage{}}, Usage::Model, ImplicitStages::Opaque, origin).front();
        depth.written = stage->written;
        depth.texture = stage->texture;
        depth.rgbGen.value = RgbGen::Identity;
        depth.alphaTest.value = {Compare::GreaterEqual, 0.85F};
        depth.blendWith({BlendFactor::Zero, keeps ? BlendFactor::One : BlendFactor::Zero}, true);
        stage = stages.insert(stage + 1, std::move(depth));
    }
}

}  // namespace

void finishStage(Compilation& c, DraftStage& stage) {
    if (c.drawing().fillsShortLines && stage.blendLine && !stage.destination.origin)
        stage.destination = {BlendFactor::One, {stage.blendLine.span, Rule::BlendUnknownFactor}};
    const Span cause = stage.blendLine ? stage.blendLine.span : stage.open;
    const BlendFactor source = stage.source.value;
    if ((source == BlendFactor::One || source == BlendFactor::SourceAlpha) &&
        (stage.blendLine || !c.drawing().unblendedStagesAreIdentity))
        fillIn(stage.rgbGen, RgbGen::IdentityLighting, cause, Rule::RgbGenDefaultIdentityLighting);
    fillIn(stage.rgbGen, RgbGen::Identity, cause, Rule::RgbGenDefaultIdentity);

    const bool halfWritten = stage.blendLine && !stage.destination.origin;
    stage.blended = halfWritten || Blend{source, stage.destination.value} != noBlend;
    if (stage.blendLine && !stage.blended) {
        c.note(Rule::BlendOneZero, cause);
        if (!stage.depthWriteLine)
            stage.depthWrite = {true, {cause, Rule::BlendOneZero}};
    }
    fillIn(stage.source, BlendFactor::One, cause, Rule::BlendDefault);
    fillIn(stage.destination, BlendFactor::Zero, cause, halfWritten ? Rule::BlendMissingDst : Rule::BlendDefault);
    fillIn(stage.depthWrite, true, stage.open, Rule::DepthWriteDefault);
    fillIn(stage.depthCompare, Compare::LessEqual, stage.open, Rule::DepthFuncDefault);
    fillIn(stage.alphaTest, AlphaTest{}, stage.open, Rule::AlphaFuncDefault);
    fillIn(stage.alphaGen, AlphaGen::Identity, stage.open, Rule::AlphaGenDefault);
    // With the test off, OpenGL writes no depth either.
    if (stage.depthCompare.value == Compare::Always)
        stage.depthWrite = {false, stage.depthCompare.origin};

    if (c.drawing().repairsDepthWrites)
        repairDepthWrite(c, stage);
    if (stage.second && !stage.second->hasImage())
        stage.second.reset();
    if (stage.second)
        shareWrap(c, stage);
    if (c.traits().readsLineByLine)
        applyStageFlags(c, stage, stage.texture);
    if (c.traits().lightsOnlyModels)
        replaceModelLighting(c, stage);
    if (stage.second) {
        applyStageFlags(c, stage, *stage.second);
        stage.combine.value = stage.blend() == addBlend ? Combine::Add : Combine::Multiply;
    }
}

void finishMaterial(Compilation& c) {
    Draft& draft = c.draft;
    const PlayerSettings& settings = c.options().settings;
    if (draft.implicitImage)
        applyImplicitStages(c);
    if (c.traits().drawsOneLayer)
        keepOneLayer(c);
    gatherLighting(c);
    replaceMissingLightmaps(c);
    std::erase_if(draft.stages, [&](const DraftStage& stage) {
        const bool switchedOff = stage.detail && !settings.detailStages && stage.texture.hasImage();
        if (switchedOff)
            c.noteIneffective(Rule::DetailDropped, stage.span, stage.detail.span);
        return switchedOff || stage.dropped || (stage.hasOtherMap && !stage.texture.hasImage());
    });
    for (DraftStage& stage : draft.stages) {
        finishTexture(c, stage.texture, stage.open);
        if (stage.second)
            finishTexture(c, *stage.second, stage.combine.origin.span);
        draft.hasLightmapStage =
            draft.hasLightmapStage || stage.texture.lightmap || (stage.second && stage.second->lightmap);
    }
    fillIn(draft.cull, Cull::Back, draft.nameSpan, Rule::CullDefault);
    decideSort(c, decideFading(c));
    decideLightAndFog(c, !std::ranges::all_of(draft.stages, &DraftStage::blended));
    decideDepthFade(c);
    noteLateMipFlags(c);

    const bool lit = std::ranges::any_of(
        draft.stages, [](const DraftStage& stage) { return static_cast<bool>(stage.lighting.origin); });
    const bool spared = draft.keepsStages || lit || (c.traits().collapsesOnlyLightmapped && !draft.hasLightmapStage);
    const bool collapses = settings.vertexLighting && draft.stages.size() > 1 && !spared;
    dropHiddenStages(c);
    if (collapses)
        collapseForVertexLight(c);
    if (c.result.verdict != Verdict::NothingToDraw)
        checkDrawable(c);
    mergeStages(c);
    addDepthStages(draft.stages);
    if (draft.forceSightParm && c.drawing().hidesForceSight) {
        for (const DraftStage& stage : std::exchange(draft.stages, {}))
            c.note(Rule::ForceSightHidden, stage.span, draft.forceSightParm.span);
    }
    if (c.options().usage == Usage::Lightmapped && !draft.hasLightmapStage && !lit)
        c.note(Rule::LightmapUnused, draft.nameSpan);
}

}  // namespace lacquer
