#include "core/jobs/needs/LevelOutline.h"

#include "core/assets/levels/BspFile.h"
#include "core/assets/levels/SurfaceUsage.h"
#include "core/material/Text.h"

#include <map>

namespace lacquer {
namespace {

enum class StoredSurface { Planar = 1, Patch, Mesh, Flare };

/// The first counts for the material. Raven's surfaces have one for each light style.
std::vector<int> lightmapsOfSurface(const BspFile& file, const BinaryReader& surface, const DrawRules& rules) {
    const auto type = static_cast<StoredSurface>(surface.i32(8));
    const bool takesLightmap = type == StoredSurface::Planar || type == StoredSurface::Patch ||
                               (type == StoredSurface::Mesh && rules.soupsHaveLightmaps);
    if (!takesLightmap)
        return {NoLightmap::vertexLit};
    std::vector<int> numbers{surface.i32(file.pageOffset())};
    constexpr int unusedStyle = 254;
    for (std::size_t slot = 1; file.hasStyles() && slot < 4 && surface.u8(28 + slot) < unusedStyle; ++slot)
        numbers.push_back(surface.i32(file.pageOffset() + 4 * slot));
    return numbers;
}

LevelOutline readOutline(std::string_view bytes, const DrawRules& rules) {
    const BspFile file{bytes};
    LevelOutline outline{.lightmaps = static_cast<int>(file.count(Lump::Lightmaps)),
                         .entities = parseEntities(file.bytes(Lump::Entities).view())};
    std::map<std::pair<std::string, Usage>, std::size_t> places;
    const auto request = [&](const BinaryReader& record, Usage usage, bool visible) {
        const auto [place, isNew] = places.try_emplace({record.text(0, 64), usage}, outline.materials.size());
        if (isNew)
            outline.materials.push_back({place->first.first, usage});
        outline.materials[place->second].visibleSurfaces += visible ? 1 : 0;
    };
    for (std::int64_t i = 0; i < static_cast<std::int64_t>(file.count(Lump::Materials)); ++i) {
        const BinaryReader material = file.record(Lump::Materials, i);
        outline.storedFlags.emplace_back(material.text(0, 64), SurfaceBits{material.u32(68), material.u32(64)});
    }
    for (std::int64_t i = 0; i < static_cast<std::int64_t>(file.count(Lump::Fogs)); ++i)
        request(file.record(Lump::Fogs, i), Usage::Model, true);

    std::set<std::pair<int, int>> instances;
    for (std::int64_t i = 0; i < static_cast<std::int64_t>(file.count(Lump::Surfaces)); ++i) {
        constexpr std::uint32_t noDraw = 0x80;
        const BinaryReader surface = file.record(Lump::Surfaces, i);
        const BinaryReader material = file.record(Lump::Materials, surface.i32(0));
        const auto type = static_cast<StoredSurface>(surface.i32(8));
        const bool hidden = type == StoredSurface::Flare || surface.i32(16) == 0 ||
                            (type == StoredSurface::Patch && (material.u32(64) & noDraw) != 0);
        const std::vector<int> lightmaps = lightmapsOfSurface(file, surface, rules);
        request(material, usageOfLightmap(lightmaps.front()), !hidden);
        const auto raise = [&](std::size_t& most, std::size_t offset) {
            most = std::max<std::size_t>(most, surface.u32(offset));
        };
        if (type == StoredSurface::Planar) {
            raise(outline.largestFace, 16);
        } else if (type == StoredSurface::Mesh) {
            raise(outline.largestMesh.vertices, 16);
            raise(outline.largestMesh.indices, 24);
        }
        instances.emplace(surface.i32(0), lightmaps.front());
        for (const int number : lightmaps) {
            if (number >= 0 && !hidden)
                outline.namedLightmaps.insert(number);
        }
    }
    outline.materialInstances = instances.size();
    return outline;
}

}  // namespace

Result<LevelOutline> outlineOfLevel(std::string_view bytes, std::string_view path, const DrawRules& rules) {
    return readOrRefuse(path, [&] { return readOutline(bytes, rules); });
}

std::string levelFormatOf(std::string_view bytes) {
    const BinaryReader header{bytes};
    return header.size() < 8 ? "" : header.text(0, 4) + ' ' + std::to_string(header.i32(4));
}

}  // namespace lacquer
