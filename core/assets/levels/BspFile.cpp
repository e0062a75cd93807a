#include "core/assets/levels/BspFile.h"

namespace lacquer {
namespace {

struct LumpLayout {
    std::string_view name;
    std::size_t recordSize;
    std::size_t styledRecordSize;
};

constexpr std::array<LumpLayout, 18> lumpLayouts{{
    {"entities", 1, 1},
    {"materials", 72, 72},
    {"planes", 16, 16},
    {"nodes", 36, 36},
    {"leaves", 48, 48},
    {"leaf surfaces", 4, 4},
    {"leaf brushes", 4, 4},
    {"models", 40, 40},
    {"brushes", 12, 12},
    {"brush sides", 8, 12},
    {"vertices", 44, 80},
    {"indices", 4, 4},
    {"fogs", 72, 72},
    {"surfaces", 104, 148},
    {"lightmaps", 49152, 49152},
    {"light grid", 8, 30},
    {"visibility", 1, 1},
    {"light grid indices", 2, 2},
}};

LevelFormat bspFormatOf(const BinaryReader& file) {
    const std::string magic = file.text(0, 4);
    if (magic != "IBSP" && magic != "RBSP" && magic != "FBSP")
        refuse(LACQUER_TR_NOOP("It is not a %1 file."), "Quake 3 BSP");
    const int version = file.i32(4);
    if (magic == "IBSP" && version >= 46 && version <= 48)
        return version == 46 ? LevelFormat::Quake3 : LevelFormat::Wolfenstein;
    if (magic != "IBSP" && version == 1)
        return magic == "RBSP" ? LevelFormat::Raven : LevelFormat::Qfusion;
    refuse(LACQUER_TR_NOOP("It is %1 version %2; Lacquer reads IBSP 46 to 48, RBSP 1 and FBSP 1."), magic, version);
}

}  // namespace

BspFile::BspFile(std::string_view bytes) {
    const BinaryReader file{bytes};
    m_format = bspFormatOf(file);
    for (std::size_t i = 0; i < m_lumps.size() - (hasStyles() ? 0 : 1); ++i) {
        Records& lump = m_lumps[i];
        lump.name = lumpLayouts[i].name;
        lump.recordSize = hasStyles() ? lumpLayouts[i].styledRecordSize : lumpLayouts[i].recordSize;
        if (static_cast<Lump>(i) == Lump::Lightmaps)
            lump.recordSize = std::size_t{3} * static_cast<std::size_t>(lightmapSide() * lightmapSide());
        lump.bytes = file.part(file.i32(8 + 8 * i), file.i32(12 + 8 * i), 1, lump.name);
        lump.count = lump.bytes.size() / lump.recordSize;
        // A light grid of the wrong size only costs the level its grid.
        if (lump.bytes.size() % lump.recordSize != 0 && static_cast<Lump>(i) != Lump::LightGrid)
            refuse(LACQUER_TR_NOOP("It is damaged: the part \"%1\" is not a whole number of records."), lump.name);
    }
}

IndexRange BspFile::range(Lump lump, const BinaryReader& owner, std::size_t offset) const {
    const std::int32_t first = owner.i32(offset);
    const std::int32_t length = owner.i32(offset + 4);
    checkRange(first, length, count(lump), of(lump).name);
    return {length == 0 ? 0 : static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(length)};
}

}  // namespace lacquer
