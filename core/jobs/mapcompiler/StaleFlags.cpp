#include "core/jobs/mapcompiler/StaleFlags.h"

#include <algorithm>
#include <map>

namespace lacquer {
namespace {

SurfaceBits operator&(SurfaceBits a, SurfaceBits b) {
    return {a.contents & b.contents, a.surface & b.surface};
}

SurfaceBits operator~(SurfaceBits bits) {
    return {~bits.contents, ~bits.surface};
}

/// Those that the script alone decides. The map makes a brush detail or structural.
SurfaceBits comparedBits(Dialect dialect) {
    SurfaceBits bits = surfaceRulesOf(dialect).plain;
    for (const SurfaceParm& parm : surfaceRulesOf(dialect).parms) {
        if (parm.dialects.has(dialect) && parm.name != "detail" && parm.name != "structural")
            bits = {bits.contents | parm.sets.contents, bits.surface | parm.sets.surface};
    }
    bits.surface |= surfaceTypeBits(dialect);
    return bits;
}

/// The flags that set these bits, each bit under its first name.
std::string namesOfBits(SurfaceBits bits, Dialect dialect) {
    std::string names;
    for (const SurfaceParm& parm : surfaceRulesOf(dialect).parms) {
        if (parm.dialects.has(dialect) && (bits & parm.sets) != SurfaceBits{}) {
            names.append(names.empty() ? "" : ", ").append(parm.name);
            bits = bits & ~parm.sets;
        }
    }
    return names;
}

}  // namespace

std::vector<StaleFlags> staleFlagsOf(const MapMaterials& materials, std::string_view levelPath,
                                     const LevelOutline& level) {
    const Dialect dialect = materials.game().dialect();
    const SurfaceBits compared = comparedBits(dialect);
    // A name is stored once for each set of flags that the map gives it.
    std::map<std::string, std::vector<SurfaceBits>> stored;
    for (const auto& [name, bits] : level.storedFlags)
        stored[asciiLower(name)].push_back(bits & compared);
    // A remapped material leaves its own flags under the other's name.
    for (const MapDefinitionRef& remapped : materials.remappers())
        stored.erase(asciiLower(materials.materialOf(*remapped.definition).storedName));

    std::vector<StaleFlags> stale;
    for (const auto& [name, copies] : stored) {
        const std::optional<MapDefinitionRef> definition = materials.find(name);
        if (!definition)
            continue;
        const MapMaterial material = materials.materialOf(name);
        const SurfaceBits written = material.bits & compared;
        if (std::ranges::find(copies, written) != copies.end())
            continue;
        std::string added = namesOfBits(written & ~copies.front(), dialect);
        // A type that the script does not name may have come from another compiler's keyword.
        if (const std::uint32_t type = written.surface & surfaceTypeBits(dialect);
            type != 0 && type != (copies.front().surface & surfaceTypeBits(dialect)))
            added.append(added.empty() ? "" : ", ")
                .append("q3map_material ")
                .append(surfaceRulesOf(dialect).materials[type]);
        const std::string removed = material.hasUnknownFlag ? "" : namesOfBits(copies.front() & ~written, dialect);
        if (added.empty() && removed.empty())
            continue;
        Message message =
            !added.empty()
                ? Message{LACQUER_TR_NOOP("%1 was compiled before '%2' had these flags: %3."), levelPath, name, added}
                : Message{LACQUER_TR_NOOP("%1 was compiled when '%2' still had these flags: %3."), levelPath, name,
                          removed};
        message.then({LACQUER_TR_NOOP("The game goes by the level, so it needs a full compile.")});
        stale.push_back({*definition, std::move(message)});
    }
    return stale;
}

}  // namespace lacquer
