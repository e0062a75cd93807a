#pragma once

#include "core/assets/BinaryReader.h"
#include "core/assets/levels/Level.h"

namespace lacquer {

enum class Lump {
    Entities,
    Materials,
    Planes,
    Nodes,
    Leaves,
    LeafSurfaces,
    LeafBrushes,
    Models,
    Brushes,
    BrushSides,
    Vertices,
    Indices,
    Fogs,
    Surfaces,
    Lightmaps,
    LightGrid,
    Visibility,
    /// Only in levels with styles.
    LightGridIndices,
};

/// The lumps of a BSP file as lists of records. Whatever is out of range calls `refuse`.
class BspFile {
public:
    explicit BspFile(std::string_view bytes);

    LevelFormat format() const { return m_format; }
    /// Whether its records have room for four light styles.
    bool hasStyles() const { return m_format == LevelFormat::Raven || m_format == LevelFormat::Qfusion; }
    /// Where a surface's record has its first lightmap page, and a vertex's its normal and its first colour.
    std::size_t pageOffset() const { return hasStyles() ? 36 : 28; }
    std::size_t normalOffset() const { return hasStyles() ? 52 : 28; }
    std::size_t colorOffset() const { return normalOffset() + 12; }
    int lightmapSide() const { return m_format == LevelFormat::Qfusion ? 512 : 128; }

    const BinaryReader& bytes(Lump lump) const { return of(lump).bytes; }
    std::size_t count(Lump lump) const { return of(lump).count; }
    std::size_t index(Lump lump, std::int64_t number) const { return checkedIndex(number, count(lump), of(lump).name); }
    BinaryReader record(Lump lump, std::int64_t number) const {
        return bytes(lump).record(index(lump, number), of(lump).recordSize);
    }
    /// Reads a first record and a count of records of `lump`.
    IndexRange range(Lump lump, const BinaryReader& owner, std::size_t offset) const;

private:
    struct Records {
        BinaryReader bytes;
        std::size_t recordSize = 1;
        std::size_t count = 0;
        std::string_view name;
    };

    const Records& of(Lump lump) const { return m_lumps[static_cast<std::size_t>(lump)]; }

    LevelFormat m_format = LevelFormat::Quake3;
    std::array<Records, 18> m_lumps;
};

/// The plane of a record of `Lump::Surfaces`, if it is a flat one.
std::optional<Plane> planeOfSurface(const BspFile& file, const BinaryReader& surface);

/// The lightmap pages that the surfaces name, in rising order.
std::vector<int> namedLightmaps(const BspFile& file);

/// Fills in a level's surfaces, vertices, indices and patches. Its materials, fogs and lightmaps must be there.
void readSurfaces(const BspFile& file, Level& level);

}  // namespace lacquer
