#include "core/script/compiler/Steps.h"

#include <algorithm>

namespace lacquer {
namespace {

Color colorOf(const DraftStage& stage) {
    const Wave& wave = stage.colorWave.wave;
    switch (stage.rgbGen.value) {
    case RgbGen::Identity:
    case RgbGen::NotDrawn:
        break;
    case RgbGen::IdentityLighting:
        return {ColorBase::White, {Underbright{}}};
    case RgbGen::Entity:
        return {ColorBase::White, {EntityFactor{}}};
    case RgbGen::OneMinusEntity:
        return {ColorBase::White, {OneMinusEntityFactor{}}};
    case RgbGen::Vertex:
        return {ColorBase::Vertex, {Underbright{}}};
    case RgbGen::ExactVertex:
        return {ColorBase::Vertex, {}};
    case RgbGen::OneMinusVertex:
        return {ColorBase::OneMinusVertex, {Underbright{}}};
    case RgbGen::LightingDiffuse:
        return {ColorBase::Lighting, {}};
    case RgbGen::LightingDiffuseEntity:
        return {ColorBase::Lighting, {EntityFactor{}}};
    case RgbGen::Const:
        return {ColorBase::White, {stage.constantColor}};
    case RgbGen::ColorWave:
        return {ColorBase::White, {TintedWave{stage.constantColor.value, wave}}};
    case RgbGen::Wave:
        if (wave.shape == WaveShape::Noise || wave.shape == WaveShape::Random)
            return {ColorBase::White, {WaveFactor{wave}}};
        return {ColorBase::White, {WaveFactor{wave}, Underbright{}}};
    }
    return {};
}

Alpha alphaOf(const DraftStage& stage, float portalRange) {
    switch (stage.alphaGen.value) {
    case AlphaGen::Identity:
    case AlphaGen::NotDrawn:
        break;
    case AlphaGen::Untouched:
        if (stage.rgbGen.value == RgbGen::Const)
            return {AlphaBase::One, {stage.constantAlpha}};
        if (stage.rgbGen.value == RgbGen::Entity)
            return {AlphaBase::One, {EntityFactor{}}};
        if (stage.rgbGen.value == RgbGen::OneMinusEntity)
            return {AlphaBase::One, {OneMinusEntityFactor{}}};
        return {stage.rgbGen.value == RgbGen::Vertex || stage.rgbGen.value == RgbGen::ExactVertex ? AlphaBase::Vertex
                                                                                                  : AlphaBase::One};
    case AlphaGen::Vertex:
        return {AlphaBase::Vertex, {}};
    case AlphaGen::OneMinusVertex:
        return {AlphaBase::OneMinusVertex, {}};
    case AlphaGen::Entity:
        return {AlphaBase::One, {EntityFactor{}}};
    case AlphaGen::OneMinusEntity:
        return {AlphaBase::One, {OneMinusEntityFactor{}}};
    case AlphaGen::LightingSpecular:
        return {AlphaBase::One, {SpecularAlpha{}}};
    case AlphaGen::Wave:
        return {AlphaBase::One, {WaveFactor{stage.alphaWave.wave}}};
    case AlphaGen::Const:
        return {AlphaBase::One, {stage.constantAlpha}};
    case AlphaGen::Portal:
        return {AlphaBase::One, {DistanceAlpha{portalRange}}};
    case AlphaGen::SkyAlpha:
        return {AlphaBase::One, {SkyAlpha{}}};
    case AlphaGen::OneMinusSkyAlpha:
        return {AlphaBase::One, {OneMinusSkyAlpha{}}};
    case AlphaGen::NormalZFade:
        return {AlphaBase::One, {stage.normalFade}};
    }
    return {};
}

TexCoord texCoordBaseOf(const DraftTexture& texture) {
    switch (texture.tcGen.value) {
    case TcGen::Texture:
    case TcGen::NotDrawn:
        break;
    case TcGen::Lightmap:
        return {TexCoordBase::Lightmap};
    case TcGen::Cel:
        return {TexCoordBase::Cel};
    case TcGen::Environment:
        return {TexCoordBase::Reflect, environmentProjection};
    case TcGen::RavenReflection:
        return {TexCoordBase::Reflect, ravenProjection};
    case TcGen::WorldReflection:
        return {TexCoordBase::WorldReflect, environmentProjection};
    case TcGen::FireRise:
        return {TexCoordBase::RiseReflect, environmentProjection};
    case TcGen::Vector:
        return {TexCoordBase::Position, {glm::vec4{texture.vectors[0], 0}, glm::vec4{texture.vectors[1], 0}}};
    }
    return {};
}

/// A frame that is one of the engine's own images has no file, and keeps the name by which the engine finds it.
Image imageOf(const DraftTexture& texture) {
    if (texture.video.origin)
        return VideoImage{texture.video.value};
    const auto* first = std::get_if<FileImage>(&texture.frames.front().image);
    if (first == nullptr || texture.frames.size() == 1)
        return texture.frames.front().image;
    AnimatedImage animation{.fps = texture.fps.value, .loop = texture.loop, .sampling = first->sampling};
    for (const DraftFrame& frame : texture.frames) {
        const auto* file = std::get_if<FileImage>(&frame.image);
        animation.paths.push_back(file != nullptr ? file->path : std::string{frame.ownName});
    }
    return animation;
}

class Lowering {
public:
    explicit Lowering(Compilation& c) : m_compilation{c}, m_draft{c.draft}, m_material{c.result.material} {}

    void lower() {
        constexpr std::size_t usualReasonsOfAStage = 16;
        CompiledMaterial& result = m_compilation.result;
        result.reasons.reserve(usualReasonsOfAStage * m_draft.stages.size() + 8);
        result.hasLightmapStage = m_draft.hasLightmapStage;
        result.dependsOnUsage = m_draft.dependsOnUsage;
        m_material.name = toUtf8(m_draft.name);
        explain({"name"}, {m_draft.nameSpan});
        m_material.sort = take("sort", m_draft.sort);
        m_material.cull = take("cull", m_draft.cull);
        m_material.dynamicLights = take("dynamic_lights", m_draft.dynamicLights);
        m_material.fogPass = take("fog_pass", m_draft.fogPass);
        for (const Slot<Deform>& slot : m_draft.deforms) {
            if (slot.value)
                append(m_material.deforms, "deforms", *slot.value, slot.origin);
        }
        if (const auto& [fade, origin] = m_draft.distanceFade; origin && fade.end > fade.start)
            append(m_material.deforms, "deforms", FoliageFadeDeform{fade}, origin);
        lowerFeatures();
        m_material.tools = std::move(m_draft.tools);
        explain({"tools"}, {m_draft.firstTool});
        m_material.stages.reserve(m_draft.stages.size());
        for (const DraftStage& stage : m_draft.stages) {
            m_stage = static_cast<int>(m_material.stages.size());
            m_material.stages.push_back(lowerStage(stage));
            result.stageSources.push_back({stage.written, stage.mergedWritten});
        }
    }

private:
    /// Records the origin under the key, and any quirk of the same directive under its leaf.
    void explain(Key key, Origin origin) {
        if (!origin)
            return;
        key.stage = m_stage;
        key.merged = m_merged;
        std::vector<Reason>& reasons = m_compilation.result.reasons;
        reasons.push_back({key, origin.rule, origin.span});
        if (!key.leaf.empty() || origin.rule != Rule::Written)
            return;
        for (const Quirk& quirk : m_compilation.quirks) {
            key.leaf = quirk.leaf;
            if (origin.span.contains(quirk.token))
                reasons.push_back({key, quirk.rule, origin.span});
        }
    }

    template <typename Value>
    Value take(std::string_view field, const Traced<Value>& setting) {
        explain({field}, setting.origin);
        return setting.value;
    }

    template <typename List, typename Entry>
    int append(List& list, std::string_view field, Entry entry, Origin origin) {
        const int index = static_cast<int>(list.size());
        list.emplace_back(std::move(entry));
        explain({field, index}, origin);
        return index;
    }

    void lowerFeatures() {
        const Draft& d = m_draft;
        const auto add = [&](auto feature, Origin origin) {
            return append(m_material.features, "features", std::move(feature), origin);
        };
        if (d.polygonOffset)
            add(PolygonOffset{}, d.polygonOffset);
        if (d.sky.origin) {
            const int index = add(d.sky.value, d.sky.origin);
            explain({"features", index, "box"}, d.skyBox);
            if (d.cloudHeight.rule != Rule::Written)
                explain({"features", index, "cloud_height"}, d.cloudHeight);
        }
        if (d.fogDistance != 0 || d.fogColor.value != glm::vec3{0}) {
            const int index =
                add(FogVolume{d.fogColor.value, std::max(1.0F, d.fogDistance), d.fogFalloff}, d.fogColor.origin);
            if (d.fogDistance < 1)
                explain({"features", index, "opaque_depth"}, {d.fogColor.origin.span, Rule::FogDistanceMin});
        }
        if (d.sun.origin)
            add(d.sun.value, d.sun.origin);
        if (d.sort.value <= 1) {
            const int index = add(Portal{d.portalRange.value}, {d.sort.origin.span, Rule::PortalBySort});
            explain({"features", index, "range"}, d.portalRange.origin
                                                      ? Origin{d.portalRange.origin.span, Rule::PortalRangeShared}
                                                      : Origin{d.sort.origin.span, Rule::PortalRangeZero});
        }
        if (d.clampTime.value != 0)
            add(ClampTime{d.clampTime.value}, d.clampTime.origin);
        if (d.entityMergable)
            add(MergeEntities{}, d.entityMergable);
        if (d.spriteStyle.value != SpriteStyle{})
            add(d.spriteStyle.value, d.spriteStyle.origin);
        for (const Traced<Feature>& feature : d.otherFeatures)
            add(feature.value, feature.origin);
    }

    void lowerLighting(const DraftLighting& lighting, std::vector<StageFeature>& features) {
        const auto fileOf = [](const std::optional<DraftFrame>& frame) {
            return frame ? std::get_if<FileImage>(&frame->image) : nullptr;
        };
        const Lit lit{.roughness = lighting.roughness.value,
                      .specular = lighting.specularFactor,
                      .reflectance = lighting.reflectance.value};
        const int index = append(features, "features", lit, lighting.origin);
        explain({"features", index, "roughness"}, lighting.roughness.origin);
        explain({"features", index, "reflectance"}, lighting.reflectance.origin);
        if (const FileImage* file = fileOf(lighting.normal)) {
            const int map =
                append(features, "features", NormalMap{*file, lighting.normalScale.value}, lighting.normal->origin);
            explain({"features", map, "scale"}, lighting.normalScale.origin);
        }
        if (const FileImage* file = fileOf(lighting.specular))
            append(features, "features", SpecularMap{*file}, lighting.specular->origin);
        if (const FileImage* file = fileOf(lighting.height)) {
            const int map =
                append(features, "features", HeightMap{*file, lighting.heightChannel, lighting.parallaxDepth.value},
                       lighting.height->origin);
            explain({"features", map, "depth"}, lighting.parallaxDepth.origin);
        }
    }

    std::vector<StageFeature> lowerStageFeatures(const DraftStage& draft) {
        std::vector<StageFeature> features;
        if (draft.normalizeColor)
            append(features, "features", NormalizeColor{}, draft.normalizeColor);
        if (draft.lighting.origin)
            lowerLighting(draft.lighting, features);
        if (draft.depthFade.origin)
            append(features, "features", draft.depthFade.value, draft.depthFade.origin);
        if (draft.glow)
            append(features, "features", Glow{}, draft.glow);
        if (draft.unfogged)
            append(features, "features", Unfogged{}, draft.unfogged);
        if (draft.storedLight)
            append(features, "features", StoredLight{}, draft.storedLight);
        if (draft.takesLights)
            append(features, "features", TakesLights{}, draft.takesLights);
        if (draft.showsScreen)
            append(features, "features", ShowsScreen{}, draft.showsScreen);
        if (draft.scatter.origin)
            append(features, "features", draft.scatter.value, draft.scatter.origin);
        return features;
    }

    Image lowerImage(const DraftTexture& texture) {
        if (texture.video.origin) {
            explain({"image"}, texture.video.origin);
            return imageOf(texture);
        }
        const DraftFrame& frame = texture.frames.front();
        explain({"image"}, texture.frames.size() > 1 ? texture.fps.origin : frame.origin);
        const auto fallback =
            std::ranges::find_if(texture.frames, [](const DraftFrame& f) { return static_cast<bool>(f.path); });
        if (fallback != texture.frames.end())
            explain({"image", -1, texture.frames.size() > 1 ? "paths" : "path"}, fallback->path);
        explain({"image", -1, "wrap"}, frame.wrap);
        explain({"image", -1, "mipmaps"}, frame.mipmaps);
        explain({"image", -1, "picmip"}, frame.picmip);
        if (frame.load >= 0) {
            ImageLoad& load = m_compilation.result.imageLoads[static_cast<std::size_t>(frame.load)];
            load.stage = m_stage;
            load.merged = m_merged;
        }
        return imageOf(texture);
    }

    TexCoord lowerTexCoord(const DraftTexture& texture) {
        TexCoord texCoord = texCoordBaseOf(texture);
        explain({"texcoord", -1, "base"}, texture.tcGen.origin);
        if (hasMatrix(texCoord.base)) {
            const Origin written = texture.tcGen.origin;
            const auto quirk = std::ranges::find_if(m_compilation.quirks,
                                                    [&](const Quirk& q) { return written.span.contains(q.token); });
            explain({"texcoord", -1, "matrix"},
                    quirk != m_compilation.quirks.end() ? Origin{written.span, quirk->rule} : written);
        }
        for (const Slot<TexCoordModifier>& slot : texture.tcMods)
            append(texCoord.modifiers, "texcoord.modifiers", *slot.value, slot.origin);
        return texCoord;
    }

    template <typename Attribute>
    void explainChannel(const Attribute& channel, std::string_view field, std::string_view modifiers, Origin origin) {
        explain({field, -1, "base"}, origin);
        explain({field, -1, "modifiers"}, origin);
        if (!channel.modifiers.empty())
            explain({modifiers, 0}, origin);
    }

    Alpha lowerAlpha(const DraftStage& stage) {
        Alpha alpha = alphaOf(stage, m_draft.portalRange.value);
        Origin origin = stage.alphaGen.origin;
        const bool scripted = origin.rule == Rule::Written || origin.rule == Rule::AlphaGenDefault;
        if (stage.alphaGen.value == AlphaGen::Identity && scripted) {
            const RgbGen color = stage.rgbGen.value;
            if (color == RgbGen::Identity || color == RgbGen::LightingDiffuse)
                m_compilation.note(Rule::AlphaGenSkip, stage.rgbGen.origin.span);
            if (color == RgbGen::LightingDiffuse) {
                alpha.base = AlphaBase::Lighting;
                origin = {stage.rgbGen.origin.span, Rule::AlphaGenSkip};
            } else if (color == RgbGen::Vertex && m_compilation.options().settings.overbrightBits == 0) {
                alpha.base = AlphaBase::Vertex;
                origin.rule = Rule::AlphaIdentityKeepsVertex;
            }
        }
        explainChannel(alpha, "alpha", "alpha.modifiers", origin);
        const Origin range = m_draft.portalRange.origin;
        if (stage.alphaGen.value == AlphaGen::Portal && (range.span != origin.span || range.rule != Rule::Written))
            explain({"alpha.modifiers", 0, "range"},
                    range.span == origin.span ? range : Origin{range.span, Rule::PortalRangeShared});
        return alpha;
    }

    Stage lowerStage(const DraftStage& draft) {
        Stage stage{
            .image = lowerImage(draft.texture), .blend = draft.blend(), .detail = static_cast<bool>(draft.detail)};
        explain({"blend.source"}, draft.source.origin);
        explain({"blend.destination"}, draft.destination.origin);
        stage.alphaTest = take("alpha_test", draft.alphaTest);
        stage.depth = {take("depth.compare", draft.depthCompare), take("depth.write", draft.depthWrite)};
        stage.color = colorOf(draft);
        explainChannel(stage.color, "color", "color.modifiers", draft.rgbGen.origin);
        stage.alpha = lowerAlpha(draft);
        stage.texCoord = lowerTexCoord(draft.texture);
        stage.features = lowerStageFeatures(draft);
        stage.fogFade = take("fog_fade", draft.fogFade);
        explain({"detail"}, draft.detail);
        if (draft.second) {
            m_merged = 0;
            stage.merged.push_back({take("combine", draft.combine), lowerImage(*draft.second),
                                    lowerTexCoord(*draft.second), take("detail", draft.mergedDetail)});
            m_merged = -1;
        }
        return stage;
    }

    Compilation& m_compilation;
    Draft& m_draft;
    Material& m_material;
    int m_stage = -1;
    int m_merged = -1;
};

}  // namespace

void lowerDraft(Compilation& c) {
    Lowering{c}.lower();
}

}  // namespace lacquer
