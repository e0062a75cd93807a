#include "renderer/world/LoadedMaterial.h"

#include "core/material/Overloaded.h"
#include "renderer/planner/MaterialNeeds.h"
#include "renderer/world/BuiltinTextures.h"

namespace lacquer {
namespace {

constexpr Sampling skyBoxSampling{.wrap = Wrap::Clamp};

/// Turns a material's images into requests for textures.
struct TextureRequester {
    const RegisteredMaterial& entry;
    const PlayerSettings& settings;
    const DrawRules& rules;

    TextureRequest forFile(const std::string& path, const Sampling& sampling) const {
        return {path, sampling.wrap, sampling.mipmaps, sampling.picmip ? settings.picmip : 0};
    }

    std::vector<TextureRequest> forImage(const Image& image, const Stage& stage) const {
        std::vector<TextureRequest> requests;
        if (const auto* file = std::get_if<FileImage>(&image)) {
            requests.push_back(forFile(file->path, file->sampling));
        } else if (const auto* animation = std::get_if<AnimatedImage>(&image)) {
            for (const std::string& path : animation->paths)
                requests.push_back(forFile(path, entry.samplingOf(path, animation->sampling)));
        }
        for (TextureRequest& request : requests) {
            if (&image == &stage.image && hasAnyKind<StoredLight>(stage.features))
                request.lightShift = rules.storedLightShift - settings.overbrightBits;
        }
        return requests;
    }

    template <typename Kind>
    std::vector<TextureRequest> forBox() const {
        std::vector<TextureRequest> requests;
        Sampling sampling = skyBoxSampling;
        sampling.wrap = std::is_same_v<Kind, InnerSkyBox> ? Wrap::Repeat : sampling.wrap;
        if (const auto* sky = findKind<Kind>(entry.material.features)) {
            for (const std::string& path : sky->box)
                requests.push_back(forFile(path, entry.samplingOf(path, sampling)));
        }
        return requests;
    }
};

template <typename Visit>
void forEachImageOf(const Stage& stage, const Visit& visit) {
    visit(stage.image);
    for (const MergedTexture& merged : stage.merged)
        visit(merged.image);
    for (const StageFeature& feature : stage.features) {
        if (const FileImage* map = mapFileOf(feature))
            visit(*map);
    }
}

class MaterialBinder {
public:
    MaterialBinder(const TextureRequester& requester, ImageLibrary& library, LoadedMaterial& loaded)
        : m_requester{requester}, m_library{library}, m_loaded{loaded} {}

    BoundImage bind(const Image& image, const Stage& stage) {
        const BuiltinTextures& builtins = builtinTextures();
        return std::visit(Overloaded{
                              [&](const WhiteImage&) { return BoundImage{{builtins.white}}; },
                              [&](const LightmapImage&) { return BoundImage{}; },
                              [&](const LightmapPage& page) { return BoundImage{.page = page.number}; },
                              [&](const BuiltinImage& own) {
                                  return BoundImage{{builtins.named(own.name, m_requester.rules,
                                                                    m_requester.settings.overbrightBits)}};
                              },
                              [&](const FileImage&) { return BoundImage{framesOf(image, stage)}; },
                              [&](const AnimatedImage& frames) {
                                  return BoundImage{framesOf(image, stage), frames.fps, frames.loop};
                              },
                              [&](const VideoImage& video) { return bindVideo(video.path); },
                          },
                          image);
    }

    template <typename Kind>
    std::vector<TexturePointer> bindBox() {
        std::vector<TexturePointer> box;
        for (const TextureRequest& request : m_requester.forBox<Kind>()) {
            const TexturePointer side = fetch(request);
            if (!side && box.empty()) {
                m_loaded.problems.back().then({LACQUER_TR_NOOP("So the game draws no box for this sky.")});
                break;
            }
            box.push_back(side ? side : grid());
        }
        return box;
    }

private:
    const TexturePointer& grid() const { return builtinTextures().named(Builtin::Default, m_requester.rules); }

    TexturePointer fetch(const TextureRequest& request) {
        const LoadedTexture texture = m_library.texture(request);
        m_loaded.problems.insert(m_loaded.problems.end(), texture.problems.begin(), texture.problems.end());
        return texture.texture;
    }

    std::vector<TexturePointer> framesOf(const Image& image, const Stage& stage) {
        std::vector<TexturePointer> frames;
        for (const TextureRequest& request : m_requester.forImage(image, stage)) {
            const TexturePointer frame = fetch(request);
            m_loaded.lacksImage = m_loaded.lacksImage || !frame;
            frames.push_back(frame ? frame : grid());
        }
        return frames;
    }

    BoundImage bindVideo(const std::string& path) {
        const auto& player = m_library.video(path);
        if (player)
            return {.video = *player};
        m_loaded.problems.push_back(player.failure().message);
        return {{builtinTextures().black}};
    }

    TextureRequester m_requester;
    ImageLibrary& m_library;
    LoadedMaterial& m_loaded;
};

Coverage coverageOf(const Material& material) {
    if (material.stages.empty() || findKind<Sky>(material.features) != nullptr)
        return Coverage::Simple;
    if (anyStageHas<Scatter>(material))
        return Coverage::SeeThrough;
    const auto replaces = [](const Stage& stage) { return withoutDestinationAlpha(stage.blend) == noBlend; };
    const Stage& first = material.stages.front();
    const bool covers =
        replaces(first) && first.depth == Depth{Compare::LessEqual, true} && first.alphaTest.compare == Compare::Always;
    for (const Stage& stage : material.stages) {
        const Compare compare = stage.depth.compare;
        const bool usualTest = compare == Compare::LessEqual || compare == Compare::Equal;
        if (!usualTest || (stage.depth.write && compare != Compare::Equal && !covers && !replaces(stage)))
            return Coverage::SeeThrough;
    }
    const bool inPlace = material.deforms.empty() && findKind<PolygonOffset>(material.features) == nullptr;
    return covers && inPlace ? Coverage::Solid : Coverage::Simple;
}

/// The material with its lit stages only multiplied by the surface's light.
LoadedMaterial withPlainLight(LoadedMaterial loaded, SurfaceLight light) {
    const auto material = std::make_shared<Material>(*loaded.material);
    for (std::size_t index = 0; index < material->stages.size(); ++index) {
        Stage& stage = material->stages[index];
        if (!hasAnyKind<Lit>(stage.features))
            continue;
        std::erase_if(stage.features, [](const StageFeature& feature) {
            return std::holds_alternative<Lit>(feature) || mapFileOf(feature) != nullptr;
        });
        loaded.images[index].resize(stage.merged.size() + 1);
        if (light == SurfaceLight::Lightmap) {
            stage.merged.push_back({.image = LightmapImage{}, .texCoord = {.base = TexCoordBase::Lightmap}});
            loaded.images[index].emplace_back();
        } else if (stage.color.base == ColorBase::White) {
            stage.color.base = light == SurfaceLight::Grid ? ColorBase::Lighting : ColorBase::Vertex;
        }
    }
    loaded.material = material.get();
    loaded.ownMaterial = material;
    loaded.lit = false;
    return loaded;
}

LoadedMaterial spritesOf(const LoadedMaterial& loaded, std::size_t index) {
    const Stage& stage = loaded.material->stages[index];
    const auto material = std::make_shared<const Material>(Material{
        .name = loaded.material->name,
        .sort = loaded.material->sort,
        .cull = Cull::None,
        .dynamicLights = false,
        .fogPass = stage.depth.write && loaded.material->fogPass != FogPass::None ? FogPass::Equal : FogPass::None,
        .stages = {{.image = stage.image,
                    .blend = stage.blend,
                    .alphaTest = stage.alphaTest,
                    .depth = stage.depth,
                    .color = {ColorBase::Vertex},
                    .alpha = {AlphaBase::Vertex},
                    .fogFade = stage.depth.write         ? FogFade::None
                               : stage.blend == addBlend ? FogFade::Color
                                                         : FogFade::Alpha}}});
    return {.material = material.get(),
            .ownMaterial = material,
            .images = {{loaded.images[index].front()}},
            .scatter = findKind<Scatter>(stage.features)};
}

/// Whether a modifier or deform of this kind can follow the clock.
template <typename Kind>
bool followsClock(const Kind& kind) {
    if constexpr (requires { kind.wave; })
        return kind.wave.frequency != 0 && kind.wave.amplitude != 0;
    else
        return std::is_same_v<Kind, Scroll> || std::is_same_v<Kind, Rotate> || std::is_same_v<Kind, Turbulence> ||
               std::is_same_v<Kind, EntityScroll> || std::is_same_v<Kind, Atlas> ||
               std::is_same_v<Kind, NormalDeform> || std::is_same_v<Kind, BulgeDeform> ||
               std::is_same_v<Kind, AnimatedImage> || std::is_same_v<Kind, VideoImage>;
}

constexpr auto entryFollowsClock = [](const auto& entry) {
    return std::visit([](const auto& kind) { return followsClock(kind); }, entry);
};

constexpr auto textureFollowsClock = [](const auto& texture) {
    return entryFollowsClock(texture.image) || std::ranges::any_of(texture.texCoord.modifiers, entryFollowsClock);
};

}  // namespace

void listTextures(const RegisteredMaterial& entry, const PlayerSettings& settings, const DrawRules& rules,
                  std::vector<TextureRequest>& list) {
    const TextureRequester requester{entry, settings, rules};
    const auto append = [&list](std::vector<TextureRequest> more) {
        std::ranges::move(more, std::back_inserter(list));
    };
    for (const Stage& stage : entry.material.stages)
        forEachImageOf(stage, [&](const Image& image) { append(requester.forImage(image, stage)); });
    append(requester.forBox<Sky>());
    append(requester.forBox<InnerSkyBox>());
}

LoadedMaterial loadMaterial(const RegisteredMaterial& entry, const PlayerSettings& settings, const DrawRules& rules,
                            ImageLibrary& library) {
    const Material& material = entry.material;
    LoadedMaterial loaded{.material = &material,
                          .sky = findKind<Sky>(material.features),
                          .mergesEntities = findKind<MergeEntities>(material.features) != nullptr,
                          .coverage = coverageOf(material),
                          .animated = changesWithTime(material),
                          .lit = anyStageHas<Lit>(material),
                          .fadesByDepth = anyStageHas<DepthFade>(material)};
    loaded.staysInPlace = loaded.sky == nullptr && material.deforms.empty() && !anyStageHas<Scatter>(material);
    if (const auto* offset = findKind<PolygonOffset>(material.features))
        loaded.offset = *offset;
    if (const auto* clamp = findKind<ClampTime>(material.features))
        loaded.clampSeconds = clamp->seconds;

    library.beginMaterial();
    MaterialBinder binder{{entry, settings, rules}, library, loaded};
    for (const Stage& stage : material.stages) {
        std::vector<BoundImage>& images = loaded.images.emplace_back();
        forEachImageOf(stage, [&](const Image& image) { images.push_back(binder.bind(image, stage)); });
    }
    loaded.skyBox = binder.bindBox<Sky>();
    loaded.innerSkyBox = binder.bindBox<InnerSkyBox>();
    for (std::size_t stage = 0; stage < material.stages.size(); ++stage) {
        if (hasAnyKind<Scatter>(material.stages[stage].features))
            loaded.sprites.push_back(spritesOf(loaded, stage));
    }
    if (loaded.lit)
        loaded.plainlyLit = {withPlainLight(loaded, SurfaceLight::Grid), withPlainLight(loaded, SurfaceLight::Lightmap),
                             withPlainLight(loaded, SurfaceLight::Vertex)};
    return loaded;
}

bool changesWithTime(const Material& material) {
    return std::ranges::any_of(material.deforms, entryFollowsClock) ||
           std::ranges::any_of(material.stages, [](const Stage& stage) {
               const auto* sprites = findKind<Scatter>(stage.features);
               return (sprites != nullptr && (sprites->sway != 0 || sprites->shape == ScatterShape::Effect)) ||
                      textureFollowsClock(stage) || std::ranges::any_of(stage.merged, textureFollowsClock) ||
                      std::ranges::any_of(stage.color.modifiers, entryFollowsClock) ||
                      std::ranges::any_of(stage.alpha.modifiers, entryFollowsClock);
           });
}

}  // namespace lacquer
