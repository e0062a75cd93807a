#include "core/light/LitPlace.h"

#include "core/assets/WordReader.h"
#include "core/assets/levels/BspFile.h"
#include "core/light/PatchMesh.h"
#include "core/material/Text.h"

#include <algorithm>

namespace lacquer {
namespace {

constexpr float solidMargin = 0.125F;
constexpr std::size_t mostBrushSides = 1024;

void placeBrushModels(Level& level) {
    std::vector<bool> placed(level.models.size());
    for (const Entity& entity : level.entities) {
        const std::string_view name = entity.text("model");
        const float number = name.starts_with('*') ? leadingFloat(name.substr(1)).value_or(0) : 0;
        if (!(number >= 1 && number < static_cast<float>(placed.size())) || placed[static_cast<std::size_t>(number)])
            continue;
        placed[static_cast<std::size_t>(number)] = true;
        const glm::vec3 origin = entity.vector("origin");
        for (const LevelSurface& surface : level.models[static_cast<std::size_t>(number)].surfaces.in(level.surfaces)) {
            for (std::uint32_t index = 0; index < surface.vertices.count; ++index)
                level.vertices[surface.vertices.first + index].position += origin;
        }
    }
}

/// Jedi Academy has other bits, and marks what is opaque.
bool stopsLight(const Level& level, int material) {
    const std::uint32_t contents = level.materials[static_cast<std::size_t>(material)].contentFlags;
    return level.format == LevelFormat::Raven ? (contents & 0x80008001U) == 0x8001 : (contents & 0x20000001U) == 1;
}

}  // namespace

Polygon partBehind(const Polygon& polygon, const Plane& plane, float margin) {
    Polygon part;
    for (std::size_t at = 0; at < polygon.size(); ++at) {
        const glm::vec3& next = polygon[(at + 1) % polygon.size()];
        const float here = plane.distanceTo(polygon[at]);
        const float there = plane.distanceTo(next);
        if (here <= margin)
            part.push_back(polygon[at]);
        if (std::min(here, there) < -margin && std::max(here, there) > margin)
            part.push_back(glm::mix(polygon[at], next, here / (here - there)));
    }
    return part.size() < 3 ? Polygon{} : part;
}

std::vector<Polygon> SolidBrush::sides() const {
    constexpr float inset = 0.1F;
    std::vector<Polygon> sides;
    for (const Plane& plane : planes) {
        const glm::vec3 middle = bounds.center() - (plane.distanceTo(bounds.center()) + inset) * plane.normal;
        const glm::vec3 left = glm::length(bounds.size()) * perpendicularTo(plane.normal);
        const glm::vec3 up = glm::cross(plane.normal, left);
        Polygon side{middle + left + up, middle - left + up, middle - left - up, middle + left - up};
        for (const Plane& other : planes) {
            if (&other != &plane && !side.empty())
                side = partBehind(side, {other.normal, other.distance - inset}, 0.01F);
        }
        sides.push_back(std::move(side));
    }
    return sides;
}

LitPlace::LitPlace(Level level, std::string_view file, std::string_view defaultFlags)
    : m_level{std::move(level)},
      m_flags{lightFlagsOf(m_level.entities.empty() ? Entity{} : m_level.entities.front(), defaultFlags)},
      m_brushesOfLeaf(m_level.leaves.size()) {
    if (!file.empty())
        useCompilersPatchMeshes(m_level, BspFile{file});
    placeBrushModels(m_level);
    std::map<std::string, std::size_t> numbers;
    for (const LevelMaterial& material : m_level.materials)
        m_firstOfName.push_back(numbers.try_emplace(asciiLower(material.name), m_firstOfName.size()).first->second);
    if (!file.empty())
        readBrushes(file);
}

void LitPlace::readBrushes(std::string_view bytes) {
    const BspFile file{bytes};
    const IndexRange ofWorld = file.range(Lump::Brushes, file.record(Lump::Models, 0), 32);
    std::vector<int> places(file.count(Lump::Brushes), -1);
    for (std::uint32_t number = ofWorld.first; number < ofWorld.first + ofWorld.count; ++number) {
        const BinaryReader record = file.record(Lump::Brushes, number);
        const IndexRange sides = file.range(Lump::BrushSides, record, 0);
        if (sides.count < 6 || sides.count > mostBrushSides ||
            !stopsLight(m_level, static_cast<int>(file.index(Lump::Materials, record.i32(8)))))
            continue;
        SolidBrush brush;
        for (std::uint32_t index = 0; index < sides.count; ++index) {
            const BinaryReader side = file.record(Lump::BrushSides, sides.first + index);
            const BinaryReader plane = file.record(Lump::Planes, side.i32(0));
            brush.planes.push_back({plane.get<glm::vec3>(0), plane.get<float>(12)});
            brush.materials.push_back(static_cast<int>(file.index(Lump::Materials, side.i32(4))));
        }
        // The first six sides are those of its box.
        brush.bounds = {{-brush.planes[0].distance, -brush.planes[2].distance, -brush.planes[4].distance},
                        {brush.planes[1].distance, brush.planes[3].distance, brush.planes[5].distance}};
        places[number] = static_cast<int>(m_brushes.size());
        m_brushes.push_back(std::move(brush));
    }
    for (std::size_t leaf = 0; leaf < std::min(m_brushesOfLeaf.size(), file.count(Lump::Leaves)); ++leaf) {
        const IndexRange listed =
            file.range(Lump::LeafBrushes, file.record(Lump::Leaves, static_cast<std::int64_t>(leaf)), 40);
        for (std::uint32_t index = listed.first; index < listed.first + listed.count; ++index) {
            if (const int place = places[file.index(Lump::Brushes, file.record(Lump::LeafBrushes, index).i32(0))];
                place >= 0)
                m_brushesOfLeaf[leaf].push_back(static_cast<std::uint32_t>(place));
        }
    }
}

int LitPlace::clusterAt(const glm::vec3& point) const {
    const auto leaf = static_cast<std::size_t>(m_level.leafAt(point));
    const auto holdsPoint = [&](std::uint32_t brush) {
        return std::ranges::all_of(m_brushes[brush].planes,
                                   [&](const Plane& plane) { return plane.distanceTo(point) <= solidMargin; });
    };
    return std::ranges::any_of(m_brushesOfLeaf[leaf], holdsPoint) ? -1 : m_level.leaves[leaf].cluster;
}

}  // namespace lacquer
