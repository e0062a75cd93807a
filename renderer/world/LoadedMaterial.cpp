#include "renderer/world/LoadedMaterial.h"

#include "core/material/Overloaded.h"
#include "renderer/planner/MaterialNeeds.h"
#include "renderer/world/BuiltinTextures.h"

namespace lacquer {
namespace {

constexpr Sampling skyBoxSampling{.wrap = Wrap::Clamp};

TextureRequest textureRequestFor(const std::string& path, const Sampling& sampling, const PlayerSettings& settings) {
    return {path, sampling.wrap, sampling.mipmaps, sampling.picmip ? settings.picmip : 0};
}

std::vector<TextureRequest> requestsOf(const Image& image, const RegisteredMaterial& entry,
                                       const PlayerSettings& settings) {
    std::vector<TextureRequest> requests;
    if (const auto* file = std::get_if<FileImage>(&image)) {
        requests.push_back(textureRequestFor(file->path, file->sampling, settings));
    } else if (const auto* animation = std::get_if<AnimatedImage>(&image)) {
        for (const std::string& path : animation->paths)
            requests.push_back(textureRequestFor(path, entry.samplingOf(path, animation->sampling), settings));
    }
    return requests;
}

std::vector<TextureRequest> skyBoxRequests(const RegisteredMaterial& entry, const PlayerSettings& settings) {
    std::vector<TextureRequest> requests;
    if (const auto* sky = findKind<Sky>(entry.material.features)) {
        for (const std::string& path : sky->box)
            requests.push_back(textureRequestFor(path, entry.samplingOf(path, skyBoxSampling), settings));
    }
    return requests;
}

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
    MaterialBinder(const RegisteredMaterial& entry, const PlayerSettings& settings, ImageLibrary& library,
                   LoadedMaterial& loaded)
        : m_entry{entry}, m_settings{settings}, m_library{library}, m_loaded{loaded} {}

    BoundImage bind(const Image& image) {
        const BuiltinTextures& builtins = builtinTextures();
        return std::visit(
            Overloaded{
                [&](const WhiteImage&) { return BoundImage{{builtins.white}}; },
                [&](const LightmapImage&) { return BoundImage{}; },
                [&](const BuiltinImage& own) {
                    return BoundImage{{builtins.named(own.name, m_settings.overbrightBits)}};
                },
                [&](const FileImage&) { return BoundImage{framesOf(image)}; },
                [&](const AnimatedImage& frames) { return BoundImage{framesOf(image), frames.fps, frames.loop}; },
                [&](const VideoImage& video) { return bindVideo(video.path); },
            },
            image);
    }

    void bindSkyBox() {
        for (const TextureRequest& request : skyBoxRequests(m_entry, m_settings)) {
            const TexturePointer side = fetch(request);
            if (!side && m_loaded.skyBox.empty()) {
                m_loaded.problems.back().then({LACQUER_TR_NOOP("So the game draws no box for this sky.")});
                return;
            }
            m_loaded.skyBox.push_back(side ? side : builtinTextures().missing);
        }
    }

private:
    TexturePointer fetch(const TextureRequest& request) {
        const LoadedTexture texture = m_library.texture(request);
        m_loaded.problems.insert(m_loaded.problems.end(), texture.problems.begin(), texture.problems.end());
        return texture.texture;
    }

    std::vector<TexturePointer> framesOf(const Image& image) {
        std::vector<TexturePointer> frames;
        for (const TextureRequest& request : requestsOf(image, m_entry, m_settings)) {
            const TexturePointer frame = fetch(request);
            m_loaded.lacksImage = m_loaded.lacksImage || !frame;
            frames.push_back(frame ? frame : builtinTextures().missing);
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

    const RegisteredMaterial& m_entry;
    const PlayerSettings& m_settings;
    ImageLibrary& m_library;
    LoadedMaterial& m_loaded;
};

Coverage coverageOf(const Material& material) {
    if (material.stages.empty() || findKind<Sky>(material.features) != nullptr)
        return Coverage::Simple;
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

void listTextures(const RegisteredMaterial& entry, const PlayerSettings& settings, std::vector<TextureRequest>& list) {
    const auto append = [&list](std::vector<TextureRequest> more) {
        std::ranges::move(more, std::back_inserter(list));
    };
    for (const Stage& stage : entry.material.stages)
        forEachImageOf(stage, [&](const Image& image) { append(requestsOf(image, entry, settings)); });
    append(skyBoxRequests(entry, settings));
}

LoadedMaterial loadMaterial(const RegisteredMaterial& entry, const PlayerSettings& settings, ImageLibrary& library) {
    const Material& material = entry.material;
    LoadedMaterial loaded{.material = &material,
                          .sky = findKind<Sky>(material.features),
                          .mergesEntities = findKind<MergeEntities>(material.features) != nullptr,
                          .coverage = coverageOf(material),
                          .animated = changesWithTime(material),
                          .lit = anyStageHas<Lit>(material),
                          .fadesByDepth = anyStageHas<DepthFade>(material)};
    loaded.staysInPlace = loaded.sky == nullptr && material.deforms.empty();
    if (const auto* offset = findKind<PolygonOffset>(material.features))
        loaded.offset = *offset;
    if (const auto* clamp = findKind<ClampTime>(material.features))
        loaded.clampSeconds = clamp->seconds;

    library.beginMaterial();
    MaterialBinder binder{entry, settings, library, loaded};
    for (const Stage& stage : material.stages) {
        std::vector<BoundImage>& images = loaded.images.emplace_back();
        forEachImageOf(stage, [&](const Image& image) { images.push_back(binder.bind(image)); });
    }
    binder.bindSkyBox();
    if (loaded.lit)
        loaded.plainlyLit = {withPlainLight(loaded, SurfaceLight::Grid), withPlainLight(loaded, SurfaceLight::Lightmap),
                             withPlainLight(loaded, SurfaceLight::Vertex)};
    return loaded;
}

bool changesWithTime(const Material& material) {
    return std::ranges::any_of(material.deforms, entryFollowsClock) ||
           std::ranges::any_of(material.stages, [](const Stage& stage) {
               return textureFollowsClock(stage) || std::ranges::any_of(stage.merged, textureFollowsClock) ||
                      std::ranges::any_of(stage.color.modifiers, entryFollowsClock) ||
                      std::ranges::any_of(stage.alpha.modifiers, entryFollowsClock);
           });
}

}  // namespace lacquer
