#include "core/game/registry/Atmosphere.h"

#include "core/assets/levels/LevelRay.h"

namespace lacquer {
namespace {

/// Lava, slime and water among a level's content flags.
constexpr std::uint32_t liquidContents = 8U | 16U | 32U;

/// A level keeps no brushes here, so the eye counts as in the liquid whose surface lies above it with no floor between.
const LevelMaterial* liquidAround(const Level& level, const glm::vec3& eye) {
    const auto materialOf = [&level](const RayHit& hit) {
        return &level.materials[static_cast<std::size_t>(
            level.surfaces[static_cast<std::size_t>(hit.surface)].material)];
    };
    const auto isLiquid = [&](const RayHit& hit) { return (materialOf(hit)->contentFlags & liquidContents) != 0; };
    const std::optional<RayHit> above =
        castRayAtModel(level, 0, {}, eye, {0, 0, 1}, [&](const RayHit& hit) { return !hit.front || isLiquid(hit); });
    return above && isLiquid(*above) ? materialOf(*above) : nullptr;
}

/// A factor of 1 leaves an earlier material's in force.
LightGridScale overlaid(const LightGridScale& earlier, const LightGridScale& later) {
    return {later.ambient != 1 ? later.ambient : earlier.ambient,
            later.directed != 1 ? later.directed : earlier.directed};
}

}  // namespace

Atmosphere atmosphereOf(const MaterialRegistry& registry) {
    Atmosphere atmosphere;
    for (const RegisteredMaterial& entry : registry.materials()) {
        for (const Feature& feature : entry.material.features) {
            if (const auto* global = std::get_if<GlobalFog>(&feature))
                atmosphere.fog = global->fog;
            else if (const auto* sky = std::get_if<SkyFog>(&feature))
                atmosphere.skyFog = sky->fog;
            else if (const auto* water = std::get_if<WaterFog>(&feature))
                atmosphere.waterFog = water->fog;
            else if (const auto* inside = std::get_if<InsideFog>(&feature))
                atmosphere.insideFogs[asciiLower(entry.name)] = inside->fog;
            else if (const auto* disc = std::get_if<SunDisc>(&feature))
                atmosphere.sunDisc = *disc;
            else if (const auto* scale = std::get_if<LightGridScale>(&feature))
                atmosphere.lightGridScale = overlaid(atmosphere.lightGridScale, *scale);
        }
    }
    return atmosphere;
}

std::optional<DepthFog> fogInside(const Atmosphere& atmosphere, const Level& level, const glm::vec3& eye) {
    if (!atmosphere.waterFog && atmosphere.insideFogs.empty())
        return std::nullopt;
    const auto ownFogOf = [&atmosphere](const std::string& material) {
        const auto found = atmosphere.insideFogs.find(asciiLower(withoutExtension(material)));
        return found != atmosphere.insideFogs.end() ? std::optional{found->second} : std::nullopt;
    };
    for (const LevelFog& volume : level.fogs) {
        if (glm::clamp(eye, volume.bounds.min, volume.bounds.max) == eye && ownFogOf(volume.material))
            return ownFogOf(volume.material);
    }
    const LevelMaterial* liquid = liquidAround(level, eye);
    if (liquid == nullptr)
        return std::nullopt;
    return ownFogOf(liquid->name) ? ownFogOf(liquid->name) : atmosphere.waterFog;
}

}  // namespace lacquer
