#include "renderer/frontend/Frame.h"

namespace lacquer {
namespace {

class BatchCutter {
public:
    BatchCutter(const WorldData& world, bool asEngine, BatchList& list)
        : m_world{world}, m_asEngine{asEngine}, m_list{list} {}

    void add(const DrawItem& item) {
        const DrawableInstance& instance = m_world.instance(item.material.instance);
        // Where a batch ends shows only through blending, lights, deforms and the sky.
        const bool seamless = !m_asEngine && instance.drawn->coverage == Coverage::Solid && item.lights == 0 &&
                              instance.drawn->clampSeconds == 0;
        if (const std::optional<OrderCause> cause = reasonToCut(item, instance, seamless))
            open(item, instance, *cause);
        if (m_previous == nullptr || m_previous->entity != item.entity)
            batch().clampsTime = false;
        m_previous = &item;

        if (item.piece == nullptr)
            addWhole(item, {&item, {0, 4}, {0, 6}});
        else if (seamless)
            append({&item, item.piece->vertices, item.piece->indices});
        else if (item.piece->rowLength > 0 && item.piece->rowLength * 3 < m_vertexLimit)
            addInSlabs(item);
        else
            addWhole(item, {&item, item.piece->vertices, item.piece->indices});
    }

private:
    Batch& batch() { return m_list.batches.back(); }

    std::optional<OrderCause> reasonToCut(const DrawItem& item, const DrawableInstance& instance, bool seamless) {
        if (m_previous == nullptr)
            return OrderCause::First;
        const DrawableInstance& current = *batch().instance;
        const bool alike = seamless && current.drawn == instance.drawn && current.lightmap == instance.lightmap &&
                           current.styles == instance.styles;
        if (&current != &instance && !alike)
            return current.original->sort == instance.original->sort ? OrderCause::LoadOrder : OrderCause::Sort;
        if (item.entity != m_previous->entity && (!instance.drawn->mergesEntities || seamless))
            return OrderCause::Entity;
        if (item.fog != m_previous->fog)
            return OrderCause::Fog;
        if ((item.lights != 0) != (m_previous->lights != 0))
            return OrderCause::DynamicLight;
        if (seamless && meshOf(item) != meshOf(*m_previous))
            return OrderCause::Overflow;
        return std::nullopt;
    }

    static const Mesh* meshOf(const DrawItem& item) { return item.piece != nullptr ? item.piece->mesh : nullptr; }

    void open(const DrawItem& item, const DrawableInstance& instance, OrderCause cause) {
        m_list.batches.push_back({.instance = &instance,
                                  .last = &item,
                                  .slices = {static_cast<std::uint32_t>(m_list.slices.size()), 0},
                                  .cause = cause});
        m_vertices = 0;
        m_indices = 0;
    }

    void append(const Slice& slice) {
        m_list.slices.push_back(slice);
        ++batch().slices.count;
        batch().last = slice.item;
        // Only spots that are cast straight down lose their lights when a batch overflows.
        if (batch().instance->drawn->lit || m_rules.dynamicLights != DynamicLights::Spot)
            batch().lights |= slice.item->lights;
        m_vertices += slice.vertices.count;
        m_indices += slice.indices.count;
    }

    /// A triangle soup's lights stay behind in a batch that it overflows.
    void addWhole(const DrawItem& item, const Slice& slice) {
        const bool lightsComeFirst = item.lights != 0 && kindOf(item) != SurfaceKind::Planar;
        if (lightsComeFirst)
            batch().lights |= item.lights;
        if (m_vertices > 0 &&
            (m_vertices + slice.vertices.count >= m_vertexLimit || m_indices + slice.indices.count >= m_indexLimit))
            open(item, *batch().instance, OrderCause::Overflow);
        if (!lightsComeFirst)
            batch().lights |= item.lights;
        append(slice);
    }

    void addInSlabs(const DrawItem& item) {
        batch().lights |= item.lights;
        const Piece& piece = *item.piece;
        const std::uint32_t width = piece.rowLength;
        const std::uint32_t height = piece.vertices.count / width;
        const std::uint32_t indicesPerRow = 6 * (width - 1);
        for (std::uint32_t row = 0; row + 1 < height;) {
            const std::uint32_t vertexRows = (m_vertexLimit - std::min(m_vertices, m_vertexLimit)) / width;
            const std::uint32_t indexRows = (m_indexLimit - std::min(m_indices, m_indexLimit)) / (6 * width);
            if (vertexRows < 2 || indexRows < 1) {
                open(item, *batch().instance, OrderCause::Overflow);
                continue;
            }
            const std::uint32_t rows = std::min({indexRows, vertexRows - 1, height - row});
            append({&item,
                    {piece.vertices.first + row * width, rows * width},
                    {piece.indices.first + row * indicesPerRow, (rows - 1) * indicesPerRow}});
            row += rows - 1;
        }
    }

    SurfaceKind kindOf(const DrawItem& item) const {
        return m_world.level()->level->surfaces[static_cast<std::size_t>(item.piece->surface)].kind;
    }

    const WorldData& m_world;
    const DrawRules& m_rules = m_world.game()->drawRules();
    /// The engine closes a batch before it reaches either.
    std::uint32_t m_vertexLimit = m_rules.batchVertices;
    std::uint32_t m_indexLimit = 6 * m_vertexLimit;
    bool m_asEngine;
    BatchList& m_list;
    const DrawItem* m_previous = nullptr;
    std::uint32_t m_vertices = 0;
    std::uint32_t m_indices = 0;
};

}  // namespace

void makeBatches(const WorldData& world, std::span<const DrawItem> items, bool asEngine, BatchList& list) {
    list.slices.clear();
    list.batches.clear();
    BatchCutter cutter{world, asEngine, list};
    for (const DrawItem& item : items)
        cutter.add(item);
}

}  // namespace lacquer
