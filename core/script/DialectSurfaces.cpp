#include "core/script/DialectSurfaces.h"

#include "core/material/Text.h"

#include <algorithm>

namespace lacquer {
namespace {

constexpr std::uint32_t solidBit = 1;
constexpr std::uint32_t opaqueBit = 0x8000;
constexpr DialectSet wolfGames = DialectSet{Dialect::EnemyTerritory} | Dialect::Wolfenstein;
constexpr DialectSet quakeGames = DialectSet::all().without(wolfGames | Dialect::Daemon | Dialect::DarkPlaces);

constexpr SurfaceParm quakeParms[] = {
    {"lava", {0x8, 0}, solidBit, true},
    {"slime", {0x10, 0}, solidBit, true},
    {"water", {0x20, 0}, solidBit, true},
    {"areaportal", {0x8000, 0}, solidBit, true},
    {"playerclip", {0x10000, 0}, solidBit, true},
    {"monsterclip", {0x20000, 0}, solidBit, true},
    {"clusterportal", {0x100000, 0}, solidBit, true},
    {"donotenter", {0x200000, 0}, solidBit, true},
    {"botclip", {0x400000, 0}, solidBit, true},
    {"origin", {0x1000000, 0}, solidBit, true},
    {"trigger", {0x40000000, 0}, solidBit, true},
    {"nodrop", {0x80000000, 0}, solidBit, true},
    {"fog", {0x40, 0}, solidBit},
    {"trans", {0x20000000, 0}, 0, true},
    {"detail", {0x8000000, 0}},
    {"structural", {0x10000000, 0}},
    {"lightgrid", {}},
    {"antiportal", {}},
    {"skip", {}},
    {"nodamage", {0, 0x1}},
    {"slick", {0, 0x2}},
    {"sky", {0, 0x4}},
    {"ladder", {0, 0x8}},
    {"noimpact", {0, 0x10}},
    {"nomarks", {0, 0x20}},
    {"flesh", {0, 0x40}},
    {"nodraw", {0, 0x80}},
    {"hint", {0, 0x100}},
    {"nolightmap", {0, 0xC00}},
    {"pointlight", {0, 0xC00}},
    {"metalsteps", {0, 0x1000}},
    {"nosteps", {0, 0x2000}},
    {"nodlight", {0, 0x20000}},
    {"dust", {0, 0x40000}},
    {"nonsolid", {0, 0x4000}, solidBit},
    {"lightfilter", {0, 0x8000}, 0, true},
    {"alphashadow", {0, 0x10000}, 0, true},
    {"ob", {}, 0, false, quakeGames},
    {"noob", {0, 0x80000}, 0, false, quakeGames},
    {"noalienbuild", {0x1000, 0}, 0, false, Dialect::Daemon},
    {"nohumanbuild", {0x2000, 0}, 0, false, Dialect::Daemon},
    {"nobuild", {0x4000, 0}, 0, false, Dialect::Daemon},
    {"noalienbuildsurface", {0, 0x80000}, 0, false, Dialect::Daemon},
    {"nohumanbuildsurface", {0, 0x100000}, 0, false, Dialect::Daemon},
    {"nobuildsurface", {0, 0x200000}, 0, false, Dialect::Daemon},
    {"slag", {0x10, 0}, solidBit, true, wolfGames},
    {"clipmissile", {0x80, 0}, solidBit, true, wolfGames},
    {"ai_nosight", {0x1000, 0}, solidBit, true, wolfGames},
    {"clipshot", {0x2000, 0}, solidBit, true, wolfGames},
    {"ai_nopass", {0x200000, 0}, solidBit, true, wolfGames},
    {"ai_nopasslarge", {0x400000, 0}, solidBit, true, wolfGames},
    {"donotenterlarge", {0x400000, 0}, solidBit, true, wolfGames},
    {"ceramic", {0, 0x40}, 0, false, wolfGames},
    {"metal", {0, 0x1000}, 0, false, wolfGames},
    {"woodsteps", {0, 0x40000}, 0, false, wolfGames},
    {"grasssteps", {0, 0x80000}, 0, false, wolfGames},
    {"gravelsteps", {0, 0x100000}, 0, false, wolfGames},
    {"glass", {0, 0x200000}, 0, false, wolfGames},
    {"snowsteps", {0, 0x400000}, 0, false, wolfGames},
    {"roofsteps", {0, 0x800000}, 0, false, wolfGames},
    {"rubble", {0, 0x1000000}, 0, false, wolfGames},
    {"carpetsteps", {0, 0x2000000}, 0, false, wolfGames},
    {"monsterslick", {0, 0x4000000}, 0, true, wolfGames},
    {"monsterslickwest", {0, 0x8000000}, 0, true, wolfGames},
    {"monsterslicknorth", {0, 0x10000000}, 0, true, wolfGames},
    {"monsterslickeast", {0, 0x20000000}, 0, true, wolfGames},
    {"monsterslicksouth", {0, 0x40000000}, 0, true, wolfGames},
    {"splash", {0, 0x40}, 0, false, Dialect::EnemyTerritory},
    {"landmine", {0, 0x80000000}, 0, false, Dialect::EnemyTerritory},
};

constexpr SurfaceParm jediParms[] = {
    {"lava", {0x2, 0}, solidBit, true},
    {"water", {0x4, 0}, solidBit, true},
    {"slime", {0x20000, 0}, solidBit, true},
    {"origin", {}, solidBit, true},
    {"fog", {0x8, 0}, solidBit | opaqueBit, true},
    {"playerclip", {0x10, 0}, solidBit | opaqueBit, true},
    {"monsterclip", {0x20, 0}, solidBit | opaqueBit, true},
    {"botclip", {0x40, 0}, solidBit | opaqueBit, true},
    {"shotclip", {0x80, 0}, solidBit | opaqueBit, true},
    {"trigger", {0x400, 0}, solidBit | opaqueBit, true},
    {"nodrop", {0x800, 0}, solidBit | opaqueBit, true},
    {"terrain", {0x1000, 0}, solidBit | opaqueBit, true},
    {"ladder", {0x2000, 0}, solidBit | opaqueBit, true},
    {"abseil", {0x4000, 0}, solidBit | opaqueBit, true},
    {"outside", {0x10000, 0}, solidBit | opaqueBit, true},
    {"areaportal", {0x80000000, 0}, solidBit | opaqueBit, true},
    {"nonsolid", {}, solidBit},
    {"nonopaque", {}, opaqueBit, true},
    {"trans", {0x80000000, 0}, 0, true},
    {"alphashadow", {}, 0, true},
    {"lightfilter", {}, 0, true},
    {"detail", {0x8000000, 0}},
    {"inside", {0x10000000, 0}},
    {"lightgrid", {}},
    {"antiportal", {}},
    {"skip", {}},
    {"structural", {}},
    {"hint", {}},
    {"nolightmap", {}},
    {"pointlight", {}},
    {"sky", {0, 0x2000}},
    {"slick", {0, 0x4000}},
    {"metalsteps", {0, 0x8000}},
    {"forcefield", {0, 0x10000}},
    {"nodamage", {0, 0x40000}},
    {"noimpact", {0, 0x80000}},
    {"nomarks", {0, 0x100000}},
    {"nodraw", {0, 0x200000}},
    {"nosteps", {0, 0x400000}},
    {"nodlight", {0, 0x800000}},
    {"nomiscents", {0, 0x1000000}},
    {"forcesight", {0, 0x2000000}},
};

constexpr std::string_view jediMaterials[] = {
    "none",   "solidwood", "hollowwood", "solidmetal", "hollowmetal", "shortgrass",   "longgrass", "dirt",
    "sand",   "gravel",    "glass",      "concrete",   "marble",      "water",        "snow",      "ice",
    "flesh",  "mud",       "bpglass",    "dryleaves",  "greenleaves", "fabric",       "canvas",    "rock",
    "rubber", "plastic",   "tiles",      "carpet",     "plaster",     "shatterglass", "armor",     "computer"};

}  // namespace

const SurfaceRules& surfaceRulesOf(Dialect dialect) {
    static constexpr SurfaceRules quake{{solidBit, 0}, quakeParms, {}};
    static constexpr SurfaceRules jedi{{solidBit | opaqueBit, 0}, jediParms, jediMaterials};
    return dialect == Dialect::JediKnight ? jedi : quake;
}

const SurfaceParm* findSurfaceParm(std::string_view name, Dialect dialect) {
    const std::span<const SurfaceParm> parms = surfaceRulesOf(dialect).parms;
    const auto found = std::ranges::find_if(parms, [&](const SurfaceParm& parm) {
        return equalsIgnoringCase(parm.name, name) && parm.dialects.has(dialect);
    });
    return found != parms.end() ? &*found : nullptr;
}

}  // namespace lacquer
