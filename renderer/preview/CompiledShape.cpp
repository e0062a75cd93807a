#include "renderer/preview/CompiledShape.h"

#include "core/game/mapcompiler/AsWritten.h"

#include <algorithm>

namespace lacquer {
namespace {

constexpr int mostFurLayers = 64;

/// A material as it is baked into one copy of the shape.
struct Coat {
    std::string material;
    ShapeSettings shape;
    /// The light stage does not overwrite the vertices' colours.
    bool keepsColors = false;
    bool reversed = false;
};

glm::vec4 modifiedColor(glm::vec4 color, const VertexMod& mod, const glm::vec3& normal) {
    glm::vec3 factor = mod.vector;
    if (mod.kind == VertexMod::Kind::DotProduct || mod.kind == VertexMod::Kind::SquaredDotProduct) {
        const float dot = glm::dot(normal, mod.vector);
        const float above = (mod.kind == VertexMod::Kind::DotProduct ? dot : dot * dot) - mod.low;
        factor = glm::vec3{std::clamp(
            above / std::copysign(std::max(std::abs(mod.high - mod.low), 1e-6F), mod.high - mod.low), -255.0F, 255.0F)};
    }
    const glm::vec4 from = mod.kind == VertexMod::Kind::Set ? glm::vec4{255} : color;
    color =
        mod.actsOnAlpha ? glm::vec4{glm::vec3{color}, from.a * factor.x} : glm::vec4{glm::vec3{from} * factor, color.a};
    return glm::floor(glm::clamp(color, 0.0F, 255.0F));
}

class ShapeBaker {
public:
    explicit ShapeBaker(Level& level) : m_level{level} {}

    /// The first coat is the surface's own.
    void bake(std::size_t surface, const std::vector<Coat>& coats) {
        for (const Coat& coat : std::span{coats}.subspan(1)) {
            const std::size_t added = copyOf(surface);
            wear(added, coat.material);
            if (coat.reversed)
                turnRound(added);
            apply(added, coat);
        }
        apply(surface, coats.front());
    }

private:
    std::span<LevelVertex> verticesOf(std::size_t surface) {
        const IndexRange range = m_level.surfaces[surface].vertices;
        return std::span{m_level.vertices}.subspan(range.first, range.count);
    }

    template <typename Item>
    static IndexRange repeated(std::vector<Item>& items, IndexRange range) {
        const auto first = static_cast<std::uint32_t>(items.size());
        items.resize(items.size() + range.count);
        std::copy_n(items.begin() + range.first, range.count, items.begin() + first);
        return {first, range.count};
    }

    std::size_t copyOf(std::size_t surface) {
        LevelSurface copy = m_level.surfaces[surface];
        copy.vertices = repeated(m_level.vertices, copy.vertices);
        copy.indices = repeated(m_level.indices, copy.indices);
        m_level.leafSurfaces.push_back(static_cast<std::uint32_t>(m_level.surfaces.size()));
        m_level.surfaces.push_back(copy);
        ++m_level.leaves.front().surfaces.count;
        ++m_level.models.front().surfaces.count;
        return m_level.surfaces.size() - 1;
    }

    void wear(std::size_t surface, const std::string& material) {
        const auto place =
            std::ranges::find(m_level.materials, material, &LevelMaterial::name) - m_level.materials.begin();
        if (place == std::ssize(m_level.materials))
            m_level.materials.push_back({material});
        m_level.surfaces[surface].material = static_cast<int>(place);
    }

    void turnRound(std::size_t number) {
        LevelSurface& surface = m_level.surfaces[number];
        surface.plane = {-surface.plane.normal, -surface.plane.distance};
        for (LevelVertex& vertex : verticesOf(number))
            vertex.normal = -vertex.normal;
        std::ranges::reverse(std::span{m_level.indices}.subspan(surface.indices.first, surface.indices.count));
    }

    void apply(std::size_t surface, const Coat& coat) {
        for (LevelVertex& vertex : verticesOf(surface))
            bakeVertex(vertex, coat);
        const Fur& fur = coat.shape.fur;
        for (int layer = 1; layer <= std::min(fur.layers, mostFurLayers); ++layer) {
            const std::size_t added = copyOf(surface);
            m_level.surfaces[added].plane = {};
            for (LevelVertex& vertex : verticesOf(added)) {
                const float alpha = vertex.color.a;
                vertex.position += vertex.normal * (static_cast<float>(layer) * fur.step * alpha / 255);
                vertex.color.a = static_cast<std::uint8_t>(
                    std::clamp(alpha - static_cast<float>(layer) * fur.fade * 255, 0.0F, 255.0F));
            }
            place(added, coat.shape);
        }
        place(surface, coat.shape);
    }

    void bakeVertex(LevelVertex& vertex, const Coat& coat) const {
        const ShapeSettings& shape = coat.shape;
        if (const auto& axes = shape.projection)
            vertex.texCoord = {glm::dot((*axes)[0], vertex.position), glm::dot((*axes)[1], vertex.position)};
        vertex.texCoord = shape.coordinateMatrix * vertex.texCoord + shape.coordinateShift;
        glm::vec4 color{255};
        for (const VertexMod& mod : shape.mods)
            color = modifiedColor(color, mod, vertex.normal);
        if (coat.keepsColors)
            vertex.color = {shiftLighting(glm::u8vec3{color}, m_level.options.lightingShift), vertex.color.a};
        // Without a mod, the shape's own alpha stands in for what a mapper would paint, but it would make fur ragged.
        if (shape.fur.layers > 0 || std::ranges::any_of(shape.mods, &VertexMod::actsOnAlpha))
            vertex.color.a = static_cast<std::uint8_t>(color.a);
    }

    void place(std::size_t number, const ShapeSettings& shape) {
        // The offset follows the turned normals, which is why an outline's ink has a negative one.
        if (shape.inverted)
            turnRound(number);
        LevelSurface& surface = m_level.surfaces[number];
        surface.bounds = {};
        for (LevelVertex& vertex : verticesOf(number)) {
            vertex.position += shape.offset * vertex.normal;
            surface.bounds.add(vertex.position);
        }
        surface.plane.distance += shape.offset * glm::length(surface.plane.normal);
    }

    Level& m_level;
};

}  // namespace

LevelShaper shaperFor(const Game& game, const std::string& material, const std::string& lines, ShapeCopies copies) {
    const MapMaterial own = mapMaterialOfLines(game, material, lines);
    if (own.shape == ShapeSettings{} && !own.light.noVertexLight)
        return {};
    std::vector<Coat> coats{{material, own.shape, own.light.noVertexLight}};
    if (copies == ShapeCopies::LeftOut)
        coats.front().shape.fur.layers = 0;
    for (const std::string* other : {&own.shape.cloneMaterial, &own.shape.backMaterial}) {
        if (other->empty() || copies == ShapeCopies::LeftOut)
            continue;
        const MapMaterial copy = mapMaterialAsDrawn(game, *other).value_or(MapMaterial{});
        coats.push_back({*other, copy.shape, copy.light.noVertexLight, other == &own.shape.backMaterial});
    }
    return [coats](Level& level) {
        const std::size_t count = level.surfaces.size();
        for (std::size_t surface = 0; surface < count; ++surface) {
            if (level.materials[static_cast<std::size_t>(level.surfaces[surface].material)].name ==
                coats.front().material)
                ShapeBaker{level}.bake(surface, coats);
        }
    };
}

}  // namespace lacquer
