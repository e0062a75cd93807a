#include "core/light/Tracer.h"

#include <embree3/rtcore.h>
#include <glm/gtx/component_wise.hpp>

#include <algorithm>

namespace lacquer {
namespace {

/// What lies nearer than this to a sample casts no shadow on it.
constexpr float nearestShadow = 1.5F;
constexpr float beyondAnyLevel = 1e7F;

RTCDevice rayDevice() {
    // It lives as long as the process, since its threads cannot be joined safely while that ends.
    static RTCDevice device = rtcNewDevice(nullptr);
    if (device == nullptr)
        throw std::bad_alloc{};
    return device;
}

bool isSane(const glm::vec3& vector) {
    return glm::all(glm::lessThan(glm::abs(vector), glm::vec3{beyondAnyLevel}));
}

}  // namespace

class Tracer::Triangles {
public:
    Triangles() = default;
    Triangles(const Triangles&) = delete;
    Triangles& operator=(const Triangles&) = delete;
    ~Triangles() { rtcReleaseScene(m_scene); }

    bool empty() const { return m_owners.empty(); }

    void add(const std::array<glm::vec3, 3>& corners, const Hit& owner) {
        m_corners.insert(m_corners.end(), corners.begin(), corners.end());
        m_owners.push_back(owner);
    }

    void finish() {
        if (!empty()) {
            RTCGeometry mesh = rtcNewGeometry(rayDevice(), RTC_GEOMETRY_TYPE_TRIANGLE);
            void* corners = rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                                                    sizeof(glm::vec3), m_corners.size());
            auto* indices = static_cast<std::uint32_t*>(rtcSetNewGeometryBuffer(
                mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, sizeof(glm::uvec3), m_owners.size()));
            if (corners == nullptr || indices == nullptr)
                throw std::bad_alloc{};
            std::ranges::copy(m_corners, static_cast<glm::vec3*>(corners));
            for (std::uint32_t index = 0; index < m_corners.size(); ++index)
                indices[index] = index;
            rtcCommitGeometry(mesh);
            rtcAttachGeometry(m_scene, mesh);
            rtcReleaseGeometry(mesh);
        }
        m_corners = {};
        rtcSetSceneFlags(m_scene, RTC_SCENE_FLAG_ROBUST);
        rtcCommitScene(m_scene);
    }

    bool blocks(const glm::vec3& from, const glm::vec3& direction, float distance) const {
        RTCIntersectContext context;
        rtcInitIntersectContext(&context);
        RTCRay ray = rayOf(from, direction, nearestShadow, distance);
        if (distance > nearestShadow && isSane(from) && isSane(direction))
            rtcOccluded1(m_scene, &context, &ray);
        return ray.tfar < 0;
    }

    std::optional<Hit> firstHit(const glm::vec3& from, const glm::vec3& direction, float start, float end) const {
        RTCIntersectContext context;
        rtcInitIntersectContext(&context);
        RTCRayHit found{.ray = rayOf(from, direction, start, end), .hit = {.geomID = RTC_INVALID_GEOMETRY_ID}};
        if (end > start && isSane(from) && isSane(direction))
            rtcIntersect1(m_scene, &context, &found);
        if (found.hit.geomID == RTC_INVALID_GEOMETRY_ID)
            return std::nullopt;
        Hit hit = m_owners[found.hit.primID];
        hit.distance = found.ray.tfar;
        hit.shares = {1 - found.hit.u - found.hit.v, found.hit.u, found.hit.v};
        return hit;
    }

private:
    static RTCRay rayOf(const glm::vec3& from, const glm::vec3& direction, float start, float end) {
        return {from.x, from.y, from.z, start, direction.x, direction.y, direction.z, 0, end, ~0U, 0, 0};
    }

    RTCScene m_scene = rtcNewScene(rayDevice());
    std::vector<glm::vec3> m_corners;
    std::vector<Hit> m_owners;
};

Tracer::Tracer(const LitPlace& place, MaterialLights materials)
    : m_materials{std::move(materials)}, m_opaque{std::make_unique<Triangles>()},
      m_filters{std::make_unique<Triangles>()} {
    const Level& level = place.level();
    for (const LevelSurface& surface : level.models.front().surfaces.in(level.surfaces)) {
        const std::size_t number = place.materialOf(surface.material);
        const MaterialLight& light = m_materials[number];
        const bool isOpaque = light.settings.sky || light.castsPlainShadow();
        const bool casts = surface.kind != SurfaceKind::Patch || place.flags().patchShadows || light.settings.sky;
        if (!casts || surface.plants.count > 0 || (!isOpaque && !light.texels))
            continue;
        forEachTriangle(level, surface, [&](const std::array<const LevelVertex*, 3>& corners, std::uint32_t) {
            (isOpaque ? m_opaque : m_filters)
                ->add({corners[0]->position, corners[1]->position, corners[2]->position},
                      {.material = number, .surface = &surface, .corners = corners});
        });
    }
    for (const SolidBrush& brush : place.brushes()) {
        // Only a structural brush fills its leaves. Any other blocks with its drawn faces alone.
        if (level.leaves[static_cast<std::size_t>(level.leafAt(brush.bounds.center()))].cluster >= 0)
            continue;
        for (std::size_t number = 0; const Polygon& side : brush.sides()) {
            const std::size_t material = place.materialOf(brush.materials[number++]);
            for (std::size_t corner = 2; corner < side.size(); ++corner)
                m_opaque->add({side[0], side[corner - 1], side[corner]}, {.material = material});
        }
    }
    m_opaque->finish();
    m_filters->finish();
}

Tracer::~Tracer() = default;

glm::vec3 Tracer::throughFilters(const glm::vec3& from, const glm::vec3& direction, float distance) const {
    constexpr int mostFilters = 64;
    glm::vec3 share{1};
    float start = nearestShadow;
    for (int crossed = 0; !m_filters->empty() && crossed < mostFilters && glm::compMax(share) > 0; ++crossed) {
        const std::optional<Hit> hit = m_filters->firstHit(from, direction, start, distance);
        if (!hit)
            break;
        const MaterialLight& light = m_materials[hit->material];
        const glm::ivec2 size{light.texels->width, light.texels->height};
        const glm::vec2 place = glm::fract(hit->blended(&LevelVertex::texCoord)) * glm::vec2{size};
        const glm::ivec2 at = glm::min(glm::ivec2{std::isnan(place.x + place.y) ? glm::vec2{0} : place}, size - 1);
        const std::uint8_t* texel = light.texels->pixel(at.x, at.y);
        if (light.settings.lightFilter)
            share *= glm::vec3(texel[0], texel[1], texel[2]) / 255.0F;
        if (light.settings.alphaShadow)
            share *= 1 - static_cast<float>(texel[3]) / 255;
        start = hit->distance * 1.00001F + 0.01F;
    }
    return share;
}

glm::vec3 Tracer::transmission(const glm::vec3& from, const glm::vec3& direction, float distance) const {
    return m_opaque->blocks(from, direction, distance) ? glm::vec3{0} : throughFilters(from, direction, distance);
}

glm::vec3 Tracer::fromSky(const glm::vec3& from, const glm::vec3& direction, std::optional<std::size_t> sky) const {
    const std::optional<Hit> hit = firstHit(from, direction);
    if (!hit || !m_materials[hit->material].settings.sky || sky.value_or(hit->material) != hit->material)
        return glm::vec3{0};
    return throughFilters(from, direction, hit->distance);
}

std::optional<Tracer::Hit> Tracer::firstHit(const glm::vec3& from, const glm::vec3& direction) const {
    return m_opaque->firstHit(from, direction, nearestShadow, beyondAnyLevel);
}

bool haveSameShadows(const MaterialLights& one, const MaterialLights& other) {
    return std::ranges::equal(one, other, [](const MaterialLight& a, const MaterialLight& b) {
        const auto partOf = [](const MaterialLight& light) {
            const LightSettings& s = light.settings;
            return std::tuple{light.castsPlainShadow(), s.sky, s.alphaShadow, s.lightFilter, s.twoSided, light.texels};
        };
        return partOf(a) == partOf(b);
    });
}

}  // namespace lacquer
