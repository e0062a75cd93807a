#include "renderer/planner/Planner.h"

#include <algorithm>
#include <bit>

namespace lacquer {
namespace {

bool fadesInFog(const Stage& stage, const PlanSubject& subject) {
    return subject.fogged && stage.fogFade != FogFade::None;
}

ColorBase asColorBase(AlphaBase base) {
    if (base == AlphaBase::Vertex)
        return ColorBase::Vertex;
    return base == AlphaBase::OneMinusVertex ? ColorBase::OneMinusVertex : ColorBase::White;
}

CpuReason planColor(const Stage& stage, const PlanSubject& subject, const Capabilities& capabilities) {
    if (fadesInFog(stage, subject))
        return CpuReason::FogFade;
    if (findKind<NormalizeColor>(stage.features) != nullptr)
        return CpuReason::ColorFeature;
    if (subject.keepsAlpha)
        return CpuReason::MixedBases;
    const bool alpha = usesAlpha(stage);
    if (alpha && hasAnyKind<DistanceAlpha, SpecularAlpha, NormalFade>(stage.alpha.modifiers))
        return CpuReason::AlphaPerVertex;
    const ColorBase base = stage.color.base;
    const ColorBase alphaBase = alpha ? asColorBase(stage.alpha.base) : base;
    if (!capabilities.colorBases.has(base) || !capabilities.colorBases.has(alphaBase) ||
        (base == ColorBase::Lighting && subject.stepsDiffuseLight))
        return CpuReason::ColorBase;
    if (capabilities.modifiesAnyColorBase)
        return CpuReason::None;
    if (base != ColorBase::White && (!stage.color.modifiers.empty() || (alpha && !stage.alpha.modifiers.empty())))
        return CpuReason::ColorModifier;
    return base == alphaBase ? CpuReason::None : CpuReason::MixedBases;
}

CpuReason planMotion(const PlanSubject& subject, const Capabilities& capabilities) {
    if (subject.motion == Motion::Frames && !capabilities.blendsFrames)
        return CpuReason::FrameBlending;
    if (subject.motion == Motion::Skeleton && subject.joints > capabilities.joints)
        return CpuReason::Skeleton;
    return CpuReason::None;
}

/// The vertex arrays that a pass reads besides positions and normals.
struct ArrayCount {
    unsigned stored = 0;
    int computed = 0;

    void addCoordinates(TexCoordBase base, CpuReason reason) {
        if (reason != CpuReason::None)
            ++computed;
        else if (base == TexCoordBase::Texture || base == TexCoordBase::Lightmap)
            stored |= base == TexCoordBase::Texture ? 1U : 2U;
    }
    void addColor(CpuReason reason) {
        if (reason != CpuReason::None)
            ++computed;
        else
            stored |= 4U;
    }
    int total() const { return std::popcount(stored) + computed; }
};

/// Packs textures into as few passes as give the same picture.
class PassPacker {
public:
    PassPacker(const PlanSubject& subject, const Capabilities& capabilities, Plan& plan)
        : m_subject{subject}, m_capabilities{capabilities}, m_plan{plan},
          m_freeArrays{capabilities.vertexArrays - (subject.motion == Motion::None ? 2 : 5)} {}

    void addStage(const Stage& stage, int index, CpuReason coordinates) {
        PlannedLayer layer{
            .stage = index, .color = planColor(stage, m_subject, m_capabilities), .coordinates = coordinates};
        ArrayCount arrays = m_arrays;
        arrays.addColor(layer.color);
        arrays.addCoordinates(stage.texCoord.base, coordinates);
        for (const MergedTexture& merged : stage.merged)
            arrays.addCoordinates(merged.texCoord.base, planCoordinates(merged.texCoord, m_capabilities));

        const bool alone = hasEffects(stage, m_capabilities);
        const std::optional<LayerRole> role =
            !alone && fits(1 + stage.merged.size(), arrays) ? roleInPass(stage) : std::nullopt;
        if (role) {
            layer.startsPass = false;
            layer.role = *role;
        } else {
            startPass(alone ? nullptr : &stage);
        }
        m_units = alone ? maxEffectLayers : m_units;
        m_arrays.addColor(layer.color);
        add(layer, stage.texCoord);
        const bool stylesComeFirst = std::holds_alternative<LightmapImage>(stage.image);
        if (stylesComeFirst)
            addStyles(index);
        for (std::size_t merged = 0; merged < stage.merged.size(); ++merged)
            addMerged(stage.merged[merged], {.stage = index, .merged = static_cast<int>(merged)});
        if (!stylesComeFirst)
            addStyles(index);
    }

    void closePass() { m_first = nullptr; }

private:
    void addStyles(int stage) {
        if (stage < 0 || stage != m_subject.styledStage)
            return;
        m_plan.layers.push_back({.stage = stage, .styles = true});
        m_first = nullptr;
        m_units = 0;
    }

    void addMerged(const MergedTexture& merged, PlannedLayer layer) {
        layer.coordinates = planCoordinates(merged.texCoord, m_capabilities);
        ArrayCount arrays = m_arrays;
        arrays.addCoordinates(merged.texCoord.base, layer.coordinates);
        const bool adds = merged.combine == Combine::Add;
        if (fits(1, arrays) && (!adds || m_capabilities.addsTextures)) {
            layer.startsPass = false;
            layer.role = adds ? LayerRole::Add : LayerRole::Multiply;
        } else {
            startPass(nullptr);
        }
        add(layer, merged.texCoord);
    }

    void startPass(const Stage* first) {
        m_first = first;
        m_layers = 0;
        m_units = std::min(static_cast<std::size_t>(m_capabilities.textureUnits), maxPassLayers);
        m_arrays = {};
        m_fused = false;
    }

    void add(const PlannedLayer& layer, const TexCoord& texCoord) {
        m_fused = m_fused || (m_layers > 0 && layer.role == LayerRole::Stage);
        m_arrays.addCoordinates(texCoord.base, layer.coordinates);
        ++m_layers;
        m_plan.layers.push_back(layer);
    }

    bool fits(std::size_t layers, const ArrayCount& arrays) const {
        return m_layers + layers <= m_units && arrays.total() <= m_freeArrays;
    }

    /// How a stage can join the open pass without changing which pixels it touches, or what it blends with.
    std::optional<LayerRole> roleInPass(const Stage& stage) const {
        if (m_first == nullptr || (m_subject.separateStages && !m_subject.enginePasses))
            return std::nullopt;
        if (m_subject.enginePasses &&
            (m_plan.layers.size() != 1 || m_first->color != Color{} || m_first->alpha != stage.alpha))
            return std::nullopt;
        const Blend firstBlend = withoutDestinationAlpha(m_first->blend);
        const Blend blend = withoutDestinationAlpha(stage.blend);
        const bool firstCutsOut = m_first->alphaTest.compare != Compare::Always;
        const bool untested = !firstCutsOut && stage.alphaTest.compare == Compare::Always;
        const bool onOpaque =
            firstBlend == noBlend && m_first->depth == Depth{Compare::LessEqual, true} &&
            (stage.depth.compare == Compare::Equal || (stage.depth.compare == Compare::LessEqual && !firstCutsOut));
        const bool sameDepth = m_first->depth == stage.depth && !stage.depth.write && untested;
        const bool bothAdd = sameDepth && firstBlend == addBlend && blend == addBlend;
        const bool bothMultiply = sameDepth && multiplies(firstBlend) && multiplies(blend);

        const bool plain = stage.color == Color{} && stage.merged.empty() &&
                           !hasAnyKind<NormalizeColor, Lit>(stage.features) && !fadesInFog(stage, m_subject);
        if (plain && untested && !m_fused) {
            // A product must be rounded before the next factor, or later stages that brighten it show the difference.
            const bool exact = m_layers == 1 && m_first->color == Color{};
            if (multiplies(blend) && (onOpaque || bothMultiply) && (exact || !m_capabilities.fusesStages))
                return LayerRole::Multiply;
            if (blend == addBlend && m_capabilities.addsTextures && (onOpaque || bothAdd))
                return LayerRole::Add;
        }
        if (m_capabilities.fusesStages && !m_subject.enginePasses && (onOpaque || bothAdd))
            return LayerRole::Stage;
        return std::nullopt;
    }

    const PlanSubject& m_subject;
    const Capabilities& m_capabilities;
    Plan& m_plan;
    int m_freeArrays;
    /// The stage that began the open pass, or null if nothing may join it.
    const Stage* m_first = nullptr;
    std::size_t m_layers = 0;
    std::size_t m_units = 0;
    ArrayCount m_arrays;
    bool m_fused = false;
};

}  // namespace

CpuReason planCoordinates(const TexCoord& texCoord, const Capabilities& capabilities) {
    if (hasAnyKind<Turbulence>(texCoord.modifiers))
        return CpuReason::Turbulence;
    return capabilities.coordinateBases.has(texCoord.base) ? CpuReason::None : CpuReason::CoordinateBase;
}

bool Plan::needsCpu() const {
    return position != CpuReason::None || normal != CpuReason::None ||
           std::ranges::any_of(layers, [](const PlannedLayer& layer) {
               return layer.color != CpuReason::None || layer.coordinates != CpuReason::None;
           });
}

int Plan::passCount() const {
    return static_cast<int>(std::ranges::count(layers, true, &PlannedLayer::startsPass));
}

void makePlan(const Material& material, const PlanSubject& subject, const Capabilities& capabilities, Plan& plan) {
    const CpuReason motion = planMotion(subject, capabilities);
    const bool moved = std::ranges::any_of(
        material.deforms, [](const Deform& deform) { return !std::holds_alternative<NormalDeform>(deform); });
    plan.position = moved ? CpuReason::Deform : motion;
    plan.normal = CpuReason::None;
    if ((plan.position != CpuReason::None || !material.deforms.empty()) && readsNormals(material)) {
        // The GPU poses normals only together with positions.
        const bool turned = hasAnyKind<NormalDeform, SpriteDeform, TextDeform>(material.deforms);
        plan.normal = turned ? CpuReason::Deform : subject.motion != Motion::None ? plan.position : CpuReason::None;
    }

    plan.layers.clear();
    PassPacker packer{subject, capabilities, plan};
    // The packer keeps the address of a stage that begins a pass.
    const Stage fog = subject.fogged ? fogStageOf(material) : Stage{};
    const auto addFog = [&] {
        packer.addStage(fog, -1, capabilities.fogCoordinates ? CpuReason::None : CpuReason::FogCoordinates);
    };
    for (std::size_t index = 0; index < material.stages.size(); ++index) {
        const Stage& stage = material.stages[index];
        if (hasAnyKind<Scatter>(stage.features))
            continue;
        packer.addStage(stage, static_cast<int>(index), planCoordinates(stage.texCoord, capabilities));
        if (subject.fogged && findKind<FogAfter>(stage.features) != nullptr)
            addFog();
    }
    if (subject.fogged && subject.takesFogPass && material.fogPass != FogPass::None) {
        if (subject.hasLightPasses)
            packer.closePass();
        addFog();
    }
}

}  // namespace lacquer
