#include "core/light/Emitters.h"

#include "core/game/mapcompiler/LightColor.h"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/constants.hpp>
#include <glm/gtx/component_wise.hpp>

#include <algorithm>
#include <set>

namespace lacquer {
namespace {

/// The places in `EmitterShape::values`.
enum SurfaceValue { Subdivide, SplashShare, SplashDistance, TwoSided, AsPoint, IgnoresFast };
enum SunValue { Azimuth, Elevation, Deviance, Samples };
enum SkyValue { Iterations, Low, High, FirstBoxColor };

constexpr float surfaceScale = 0.75F;
constexpr float pointScale = 7500;
/// A slip in a number must not stall the preview, and more would look no different.
constexpr std::size_t mostLamps = 100'000;
constexpr int mostSunSamples = 64;
constexpr int mostSkyIterations = 12;

glm::vec3 writtenColor(const LightFlags& flags, const glm::vec3& color) {
    return normalizedColor(flags.srgbColors ? glm::convertSRGBToLinear(glm::max(color, 0.0F)) : color);
}

void addEmittersOf(std::size_t number, const MaterialLight& light, const LightFlags& flags, std::vector<Emitter>& all) {
    const LightSettings& s = light.settings;
    const glm::vec3 color = s.color ? writtenColor(flags, *s.color) : normalizedColor(light.meanColor);
    const auto asValue = [](auto value) { return static_cast<float>(value); };
    if (s.surfaceLight > 0) {
        all.push_back({{EmitterShape::Kind::Surface,
                        number,
                        {asValue(s.subdivide), s.sky ? 0 : s.backSplashPercent / 100, s.backSplashDistance,
                         asValue(s.twoSided || s.fog), asValue(s.autosprite), asValue(s.ignoresFast)}},
                       color,
                       s.surfaceLight * (s.autosprite ? flags.pointScale : surfaceScale * flags.areaScale)});
    }
    for (const MapSun& sun : s.suns) {
        const int samples = sun.deviance > 0 ? std::clamp(sun.samples, 1, mostSunSamples) : 1;
        if (!flags.noSuns)
            all.push_back(
                {{EmitterShape::Kind::Sun, number, {sun.azimuth, sun.elevation, sun.deviance, asValue(samples)}},
                 writtenColor(flags, sun.color),
                 sun.strength * flags.skyScale});
    }
    for (const MapSkyLight& sky : s.skyLights) {
        const bool usesBox = sky.takesColorsFromBox && !light.boxColors.empty();
        std::vector values{asValue(std::clamp(sky.iterations, 2, mostSkyIterations)),
                           std::clamp(sky.low, -90.0F, 90.0F), std::clamp(sky.high, -90.0F, 90.0F)};
        for (std::size_t side = 0; usesBox && side < light.boxColors.size(); ++side)
            values.insert(values.end(), {light.boxColors[side].r, light.boxColors[side].g, light.boxColors[side].b});
        all.push_back(
            {{EmitterShape::Kind::Sky, number, values}, usesBox ? glm::vec3{1} : color, sky.strength * flags.skyScale});
    }
}

class LampMaker {
public:
    LampMaker(const LitPlace& place, const std::vector<float>& values, std::vector<Lamp>& lamps)
        : m_place{place}, m_values{values}, m_lamps{lamps} {}

    void addPoint(const glm::vec3& origin, float weight, const glm::vec3& tint) {
        add({.origin = origin, .centroid = origin, .weight = pointScale * weight, .tint = tint, .twoSided = true});
    }

    /// A patch's flat cells stay whole.
    void addSurface(const LevelSurface& surface) {
        constexpr float flat = 0.1F;
        std::vector<std::vector<const LevelVertex*>> pieces;
        forEachTriangle(m_place.level(), surface,
                        [&](const std::array<const LevelVertex*, 3>& corners, std::uint32_t at) {
                            if (surface.kind == SurfaceKind::Patch && at % 6 == 3) {
                                std::vector<const LevelVertex*>& half = pieces.back();
                                const glm::vec3& start = half[0]->position;
                                const glm::vec3 normal =
                                    unitOrZero(glm::cross(half[1]->position - start, half[2]->position - start));
                                if (std::abs(glm::dot(normal, corners[2]->position - start)) <= flat)
                                    return half.push_back(corners[2]);
                            }
                            pieces.emplace_back(corners.begin(), corners.end());
                        });
        for (const std::vector<const LevelVertex*>& piece : pieces) {
            Polygon polygon;
            glm::vec3 normal{0};
            for (const LevelVertex* corner : piece) {
                polygon.push_back(corner->position);
                normal += corner->normal;
            }
            addCut(polygon, unitOrZero(normal));
        }
    }

private:
    void addCut(const Polygon& polygon, const glm::vec3& normal) {
        constexpr float margin = 0.125F;
        Box box;
        for (const glm::vec3& corner : polygon)
            box.add(corner);
        for (int axis = 0; axis < 3 && !polygon.empty() && m_lamps.size() + m_cuts < mostLamps; ++axis) {
            if (!(box.size()[axis] > std::max(m_values[Subdivide], 1.0F) && box.size()[axis] < 1e6F))
                continue;
            ++m_cuts;
            Plane cut{glm::vec3{0}, box.center()[axis]};
            cut.normal[axis] = 1;
            addCut(partBehind(polygon, cut, margin), normal);
            addCut(partBehind(polygon, {-cut.normal, -cut.distance}, margin), normal);
            return;
        }
        addPiece({.corners = polygon, .normal = normal, .origin = box.center() + normal});
    }

    void addPiece(Lamp lamp) {
        constexpr float splashGain = 7;
        const Polygon& corners = lamp.corners;
        for (std::size_t corner = 2; corner < corners.size(); ++corner) {
            const float area =
                glm::length(glm::cross(corners[corner - 1] - corners[0], corners[corner] - corners[0])) / 2;
            lamp.area += area;
            lamp.centroid += area * (corners[0] + corners[corner - 1] + corners[corner]) / 3.0F;
        }
        if (!(lamp.area >= 1))
            return;
        lamp.centroid /= lamp.area;
        for (const glm::vec3& corner : corners)
            lamp.radius = std::max(lamp.radius, glm::distance(corner, lamp.centroid));
        Lamp twin = lamp;
        lamp.twoSided = m_values[TwoSided] != 0;
        add(std::move(lamp));
        if (!(m_values[SplashShare] > 0))
            return;
        const glm::vec3 way = m_values[SplashDistance] * twin.normal;
        std::ranges::reverse(twin.corners);
        for (glm::vec3& corner : twin.corners)
            corner += way;
        twin.origin += way;
        twin.centroid += way;
        twin.normal = -twin.normal;
        twin.weight = splashGain * m_values[SplashShare];
        add(std::move(twin));
    }

    /// One that is buried walks out along an axis, or is dropped.
    void add(Lamp lamp) {
        const glm::vec3 origin = lamp.origin;
        lamp.cluster = m_place.clusterAt(origin);
        for (int attempt = 0; attempt < 12 && lamp.cluster < 0; ++attempt) {
            lamp.origin = origin;
            lamp.origin[attempt / 2 % 3] += (attempt < 6 ? 2.0F : 4.0F) * (attempt % 2 == 0 ? -1.0F : 1.0F);
            lamp.cluster = m_place.clusterAt(lamp.origin);
        }
        if (lamp.cluster >= 0)
            m_lamps.push_back(std::move(lamp));
    }

    const LitPlace& m_place;
    const std::vector<float>& m_values;
    std::vector<Lamp>& m_lamps;
    std::size_t m_cuts = 0;
};

std::vector<Lamp> lampsOf(const LitPlace& place, const EmitterShape& shape) {
    std::vector<Lamp> lamps;
    LampMaker maker{place, shape.values, lamps};
    if (shape.kind == EmitterShape::Kind::Entities) {
        for (const Entity& entity : place.level().entities) {
            const float strength = entity.number("_light", entity.number("light"));
            // Spotlights and those with another falloff are left out.
            if (entity.is("light") && entity.text("target").empty() &&
                std::fmod(entity.number("spawnflags"), 4.0F) == 0)
                maker.addPoint(entity.vector("origin"), strength != 0 ? strength : 300,
                               writtenColor(place.flags(), entity.vector("_color", glm::vec3{1})));
        }
        return lamps;
    }
    for (const LevelSurface& surface : place.level().surfaces) {
        if (place.materialOf(surface.material) != shape.material || surface.indices.count == 0)
            continue;
        if (shape.values[AsPoint] != 0) {
            maker.addPoint(surface.bounds.center(), 1, glm::vec3{1});
            continue;
        }
        maker.addSurface(surface);
    }
    return lamps;
}

/// The compiler scatters them at random over a disc. An even spiral from the rim inward is as right.
std::vector<SunRay> raysOfSun(const std::vector<float>& values) {
    constexpr float goldenAngle = 2.39996323F;
    constexpr std::size_t onRim = 5;
    const auto count = static_cast<std::size_t>(values[Samples]);
    std::vector<SunRay> rays;
    for (std::size_t number = 0; number < count; ++number) {
        const auto rank = static_cast<float>(number == 0 ? 0 : count - number);
        const float away = values[Deviance] * std::sqrt(rank / values[Samples]);
        const float turn =
            number <= onRim ? glm::two_pi<float>() * static_cast<float>(number) / onRim : goldenAngle * rank;
        rays.push_back(
            {sunDirection(values[Azimuth] + away * std::cos(turn), values[Elevation] + away * std::sin(turn)),
             glm::vec3{1 / values[Samples]}});
    }
    return rays;
}

/// Each side of the box counts by how much of it a direction faces.
void colorByBox(const std::vector<float>& values, std::vector<SunRay>& rays) {
    float largest = 0;
    for (SunRay& ray : rays) {
        glm::vec3 sum{0};
        float total = 0;
        for (std::size_t side = 0; side < (values[Low] < 0 ? 6U : 5U); ++side) {
            const float facing = ray.direction[static_cast<int>(side / 2)] * (side % 2 == 0 ? 1.0F : -1.0F);
            const float share = std::max(0.0F, 0.25F + facing) * (side < 4 && values[Low] >= 0 ? 0.5F : 1);
            const float* color = &values[FirstBoxColor + 3 * side];
            sum += share * glm::vec3{color[0], color[1], color[2]};
            total += share;
        }
        ray.weight = sum / std::max(total, 1e-3F);
        largest = std::max(largest, glm::compMax(ray.weight));
    }
    for (SunRay& ray : rays)
        ray.weight = largest > 0 ? ray.weight / largest : glm::vec3{1};
}

std::vector<SunRay> raysOfSky(const std::vector<float>& values) {
    const float step = 90 / values[Iterations];
    const int inRing = 4 * (static_cast<int>(values[Iterations]) - 1);
    const float lowest = values[Low] + step * (values[Low] <= -90 ? 1.5F : 0.5F);
    const float highest = values[High] - step * (values[High] >= 90 ? 1.5F : 0.5F);
    const int rings = std::max(1, 1 + static_cast<int>(std::round((highest - lowest) / step)));
    std::vector<SunRay> rays;
    if (values[High] >= 90)
        rays.push_back({{0, 0, 1}});
    if (values[Low] <= -90)
        rays.push_back({{0, 0, -1}});
    // This stride is prime to every ring's size, and goes far round with each step.
    const int stride = inRing / 2 + 1;
    for (int number = 0; number < rings * inRing; ++number) {
        const int ring = number % rings;
        const int place = (number / rings * stride + ring * inRing / 4) % inRing;
        rays.push_back(
            {sunDirection(360 * static_cast<float>(place * rings + ring) / static_cast<float>(inRing * rings),
                          lowest + step * static_cast<float>(ring))});
    }
    if (values.size() > FirstBoxColor)
        colorByBox(values, rays);
    for (SunRay& ray : rays)
        ray.weight *= std::max(0.25F, (values[High] - values[Low]) / 90) / static_cast<float>(rays.size());
    return rays;
}

}  // namespace

glm::vec3 sunDirection(float azimuthDegrees, float elevationDegrees) {
    return axesFromAngles({-elevationDegrees, azimuthDegrees, 0})[0];
}

std::vector<Emitter> emittersOf(std::size_t number, const MaterialLight& light, const LightFlags& flags) {
    std::vector<Emitter> all;
    addEmittersOf(number, light, flags, all);
    std::erase_if(all, [](const Emitter& emitter) {
        const auto isFinite = [](float value) { return std::isfinite(value); };
        return !(emitter.strength > 0 && isFinite(emitter.strength + glm::compAdd(emitter.color))) ||
               !std::ranges::all_of(emitter.shape.values, isFinite);
    });
    return all;
}

std::vector<Emitter> emittersOf(const LitPlace& place, const MaterialLights& materials) {
    std::set<std::size_t> used;
    for (const LevelSurface& surface : place.level().surfaces)
        used.insert(place.materialOf(surface.material));
    std::vector<Emitter> all;
    for (const std::size_t number : used)
        std::ranges::move(emittersOf(number, materials[number], place.flags()), std::back_inserter(all));
    if (std::ranges::any_of(place.level().entities, [](const Entity& entity) { return entity.is("light"); }))
        all.push_back({{EmitterShape::Kind::Entities}, glm::vec3{1}, place.flags().pointScale});
    return all;
}

EmitterParts partsOf(const LitPlace& place, const EmitterShape& shape) {
    const std::optional<std::size_t> sky = place.flags().oneSky ? std::nullopt : std::optional{shape.material};
    if (shape.kind == EmitterShape::Kind::Sun)
        return {.suns = raysOfSun(shape.values), .isSoftSun = true, .sky = sky};
    if (shape.kind == EmitterShape::Kind::Sky)
        return {.suns = raysOfSky(shape.values), .sky = sky};
    return {.lamps = lampsOf(place, shape),
            .dropsFaintLight = shape.kind == EmitterShape::Kind::Entities || shape.values[AsPoint] != 0 ||
                               (place.flags().fast && shape.values[IgnoresFast] == 0)};
}

}  // namespace lacquer
