#include "core/script/compiler/Steps.h"

#include <algorithm>

namespace lacquer {
namespace {

using StageList = std::vector<DraftStage>;

bool isMapStage(const DraftStage& stage) {
    const StageType type = stage.type.value;
    return type != StageType::Plain && type != StageType::Diffuse && type != StageType::NotDrawn;
}

bool isColorStage(const DraftStage& stage) {
    return !isMapStage(stage) && !stage.dropped && !stage.texture.lightmap && stage.texture.hasImage();
}

bool isPlainLightmapStage(const DraftStage& stage) {
    return stage.texture.lightmap && !stage.second && !stage.dropped;
}

bool isPlainWhite(RgbGen color) {
    return color == RgbGen::Identity || color == RgbGen::IdentityLighting;
}

bool takesLightFromColor(const DraftStage& stage) {
    const RgbGen color = stage.rgbGen.value;
    return color == RgbGen::LightingDiffuse ||
           ((color == RgbGen::Vertex || color == RgbGen::ExactVertex) && !stage.lighting.replacesLightmapStage);
}

/// Dæmon's map lines at material level stand for a first stage, or without a colour belong to the first that has one.
void addMaterialsOwnStage(Draft& draft) {
    if (const auto first = std::ranges::find_if(draft.stages, isColorStage);
        !draft.diffuseImage && first != draft.stages.end()) {
        DraftLighting& lighting = first->lighting;
        for (const auto map :
             {&DraftLighting::normal, &DraftLighting::specular, &DraftLighting::height, &DraftLighting::glow}) {
            if (!(lighting.*map))
                lighting.*map = draft.lighting.*map;
        }
        if (draft.lighting.height)
            lighting.heightChannel = draft.lighting.heightChannel;
        if (!lighting.origin)
            lighting.origin = draft.lighting.origin;
        return;
    }
    const Origin origin = draft.lighting.origin ? draft.lighting.origin : draft.lighting.glow->origin;
    const DraftFrame image = draft.diffuseImage.value_or(DraftFrame{WhiteImage{}, origin});
    DraftStage stage = implicitStages(image, Usage::Model, ImplicitStages::Opaque, origin).front();
    stage.lighting = draft.lighting;
    stage.lighting.origin = origin;
    draft.stages.insert(draft.stages.begin(), std::move(stage));
}

void takeSettings(DraftLighting& to, const DraftLighting& from) {
    const auto take = [&](auto DraftLighting::* setting) {
        if ((from.*setting).origin)
            to.*setting = from.*setting;
    };
    take(&DraftLighting::normalScale);
    take(&DraftLighting::parallaxDepth);
    take(&DraftLighting::reflectance);
    take(&DraftLighting::roughness);
}

void handOver(const DraftStage& map, DraftLighting& lighting) {
    const StageType type = map.type.value;
    const DraftFrame& frame = map.texture.frames.front();
    if (type == StageType::Glow) {
        lighting.glow = frame;
        return;
    }
    (type == StageType::Specular ? lighting.specular : lighting.normal) = frame;
    if (type == StageType::NormalHeight) {
        lighting.height = frame;
        lighting.heightChannel = Channel::Alpha;
    }
    if (!lighting.origin)
        lighting.origin = map.type.origin;
    takeSettings(lighting, map.lighting);
}

/// A map belongs to the colour stage before it, or failing that to the first one.
void handOverMapStages(StageList& stages) {
    auto owner = std::ranges::find_if(stages, isColorStage);
    for (auto stage = stages.begin(); stage != stages.end(); ++stage) {
        if (isColorStage(*stage))
            owner = stage;
        else if (isMapStage(*stage) && owner != stages.end() && !stage->texture.frames.empty())
            handOver(*stage, owner->lighting);
    }
    std::erase_if(stages, isMapStage);
}

/// The OpenGL 2 renderer looks beside the image of each stage that light falls on.
void findCompanionMaps(Compilation& c, DraftStage& stage) {
    DraftLighting& lighting = stage.lighting;
    const DraftFrame& frame = stage.texture.frames.front();
    if (!lighting.normal) {
        lighting.height = companionOf(c, frame, "_nh");
        lighting.heightChannel = Channel::Alpha;
        lighting.normal = lighting.height ? lighting.height : companionOf(c, frame, "_n");
    }
    if (!lighting.specular) {
        lighting.specular = companionOf(c, frame, "_s");
        if (lighting.specular && !lighting.reflectance.origin)
            lighting.reflectance = {glm::vec3{1}, frame.origin};
        if (lighting.specular && !lighting.roughness.origin)
            lighting.roughness = {roughnessOfGloss(1), frame.origin};
    }
    if (!lighting.origin && (lighting.normal || lighting.specular))
        lighting.origin = frame.origin;
}

/// The stages that a lightmap stage lights: those that it multiplies, or the one that multiplies it.
std::vector<DraftStage*> stagesLitBy(StageList& stages, StageList::iterator lightmap) {
    std::vector<DraftStage*> lit;
    if (multiplies(lightmap->blend())) {
        for (DraftStage& stage : std::span{stages.begin(), lightmap}) {
            if (isColorStage(stage) && !multiplies(stage.blend()))
                lit.push_back(&stage);
        }
    } else if (const auto next = lightmap + 1;
               !lightmap->blended && next != stages.end() && isColorStage(*next) && multiplies(next->blend())) {
        lit.push_back(&*next);
    }
    return lit;
}

void replaceLightmapStage(Compilation& c) {
    StageList& stages = c.draft.stages;
    const auto lightmap = std::ranges::find_if(stages, isPlainLightmapStage);
    const std::vector<DraftStage*> lit =
        lightmap != stages.end() ? stagesLitBy(stages, lightmap) : std::vector<DraftStage*>{};
    for (DraftStage& stage : stages) {
        const bool getsLight = std::ranges::find(lit, &stage) != lit.end() || stage.lighting.origin ||
                               stage.rgbGen.value == RgbGen::LightingDiffuse;
        if (c.traits().pixelLighting == PixelLighting::MapStages && getsLight && isColorStage(stage) &&
            !stage.texture.frames.empty())
            findCompanionMaps(c, stage);
    }
    if (std::ranges::none_of(lit, [](const DraftStage* stage) { return static_cast<bool>(stage->lighting.origin); }))
        return;
    for (DraftStage* stage : lit) {
        if (!stage->lighting.origin)
            stage->lighting.origin = lightmap->texture.lightmap;
        stage->lighting.replacesLightmapStage = true;
        if (isPlainWhite(stage->rgbGen.value) && !isPlainWhite(lightmap->rgbGen.value)) {
            stage->rgbGen = lightmap->rgbGen;
            stage->colorWave = lightmap->colorWave;
            stage->constantColor = lightmap->constantColor;
        }
        if (!lightmap->blended) {
            stage->blended = false;
            stage->source = lightmap->source;
            stage->destination = lightmap->destination;
            stage->blendLine = lightmap->blendLine;
            stage->depthCompare = lightmap->depthCompare;
            stage->depthWrite = lightmap->depthWrite;
        }
    }
    c.draft.hasLightmapStage = true;
    stages.erase(lightmap);
}

}  // namespace

/// An image that is only assumed to exist comes back under its own spelling, without an extension.
std::optional<DraftFrame> companionOf(Compilation& c, const DraftFrame& frame, std::string_view suffix) {
    const auto* file = std::get_if<FileImage>(&frame.image);
    const FileFinder& find = c.options().findImage;
    if (file == nullptr || !find)
        return std::nullopt;
    const std::string name = std::string{withoutExtension(file->path)}.append(suffix);
    const std::string path = find(name).value_or(name);
    if (path == name)
        return std::nullopt;
    c.result.imageLoads.push_back({name, path, file->sampling, frame.origin.span});
    return DraftFrame{FileImage{path, file->sampling}, frame.origin};
}

void fillInLighting(PixelLighting style, DraftStage& stage) {
    DraftLighting& lighting = stage.lighting;
    if (stage.rgbGen.value == RgbGen::IdentityLighting || takesLightFromColor(stage))
        stage.rgbGen = {RgbGen::Identity, lighting.origin};
    if (style == PixelLighting::MapLines) {
        constexpr float glossyRoughness = 0.3F;
        lighting.specularFactor = lighting.specular ? 1 : 0;
        lighting.roughness.value = lighting.specular ? glossyRoughness : 0;
        lighting.reflectance.value = glm::vec3{1};
        return;
    }
    constexpr float baseGloss = 0.3F;
    if (!lighting.roughness.origin)
        lighting.roughness.value = roughnessOfGloss(baseGloss);
    if (!lighting.reflectance.origin)
        lighting.reflectance.value = Lit{}.reflectance;
}

DraftStage glowStageOf(const DraftStage& owner) {
    const DraftFrame& image = *owner.lighting.glow;
    DraftStage stage = implicitStages(image, Usage::Model, ImplicitStages::Opaque, image.origin).front();
    stage.written = owner.written;
    stage.texture.tcGen = owner.texture.tcGen;
    stage.texture.vectors = owner.texture.vectors;
    stage.texture.tcMods = owner.texture.tcMods;
    stage.rgbGen.value = RgbGen::IdentityLighting;
    stage.blendWith(addBlend, false);
    if (owner.alphaTest.value.compare != Compare::Always && owner.depthWrite.value)
        stage.depthCompare.value = Compare::Equal;
    return stage;
}

void gatherLighting(Compilation& c) {
    if (c.traits().pixelLighting == PixelLighting::None)
        return;
    StageList& stages = c.draft.stages;
    if (c.draft.lighting.origin || c.draft.lighting.glow)
        addMaterialsOwnStage(c.draft);
    handOverMapStages(stages);
    replaceLightmapStage(c);
    for (std::size_t index = 0; index < stages.size(); ++index) {
        if (stages[index].lighting.origin)
            fillInLighting(c.traits().pixelLighting, stages[index]);
        if (stages[index].lighting.glow) {
            const DraftStage glow = glowStageOf(stages[index]);
            stages.insert(stages.begin() + static_cast<std::ptrdiff_t>(index) + 1, glow);
        }
    }
}

}  // namespace lacquer
