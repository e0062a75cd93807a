#include "core/script/DialectRelease.h"

#include <algorithm>
#include <map>

namespace lacquer {
namespace {

constexpr const char* overviewMap = LACQUER_TR_NOOP("The level's overview map");
constexpr const char* botRoutes = LACQUER_TR_NOOP("Routes for bots");
constexpr const char* readMe = LACQUER_TR_NOOP("Read-me, licence or source");
constexpr const char* extraLight = LACQUER_TR_NOOP("Further lighting of the level");
constexpr const char* gameRules = LACQUER_TR_NOOP("The level's objectives and entities");
constexpr const char* soundsAndEffects = LACQUER_TR_NOOP("The level's sounds and effects");

constexpr Lookup switchedMaterial{.asset = Asset::Material, .isSwitch = true};

constexpr Lookup ifPresent(Lookup lookup) {
    lookup.optional = true;
    return lookup;
}

template <typename Row>
void addRows(std::vector<Row>& table, std::initializer_list<Row> rows) {
    table.insert(table.end(), rows);
}

ReleaseRules everyGame() {
    return {.namedAfterLevel = {{"%.txt", Asset::File, readMe}, {"maps/%.txt", Asset::File, readMe}},
            .entityKeys = {{.key = "model", .lookup = {Asset::Model}, .className = "*model*"},
                           // Level editors leave the key on entities that do not draw it.
                           {"model", ifPresent({Asset::Model})},
                           {"model2", {Asset::Model}},
                           {"skin", {Asset::Skin}, "**.skin"},
                           {"noise", {Asset::Sound}},
                           {.key = "music", .lookup = {Asset::Sound}, .isList = true},
                           {"targetShaderNewName", switchedMaterial},
                           // Mods have keys of their own.
                           {"*", ifPresent({Asset::File}), "**/*.*"},
                           {"*", ifPresent({Asset::Sound}), "sound/**"}}};
}

/// The games whose menus read arena files.
ReleaseRules arenaGame() {
    ReleaseRules rules = everyGame();
    addRows(rules.namedAfterLevel, {{"levelshots/%", Asset::Material, menuPicturePurpose}});
    rules.levelLists = {{"scripts/*.arena", "map"}, {"scripts/arenas.txt", "map"}};
    return rules;
}

/// Also Urban Terror and Defrag.
ReleaseRules quake3() {
    ReleaseRules rules = arenaGame();
    addRows(rules.namedAfterLevel, {{"maps/%.aas", Asset::File, botRoutes},
                                    {"maps/%", Asset::Image, overviewMap},
                                    {"scripts/%.defi", Asset::File, menuEntryPurpose}});
    addRows(rules.levelLists, {{"scripts/*.defi", "map"}});
    rules.textKeys = {{"scripts/*.arena", "bots", ifPresent({Asset::Entry, "scripts/*.bot"}), TextKey::every},
                      {"scripts/*.bot", "aifile", {Asset::File, "botfiles/"}},
                      {"scripts/*.bot", "model", {Asset::Player}},
                      {"botfiles/**", "**.c", ifPresent({Asset::File, "botfiles/"}), TextKey::itself},
                      {"botfiles/**", "**.h", ifPresent({Asset::File, "botfiles/"}), TextKey::itself}};
    return rules;
}

/// With what its OpenGL 2 renderer reads.
ReleaseRules ioquake3(std::optional<Dialect> otherRenderer) {
    ReleaseRules rules = quake3();
    addRows(rules.namedAfterLevel, {{"maps/%/lm_{n}.hdr", Asset::File, extraLight},
                                    {"maps/%/lightgrid.raw", Asset::File, extraLight},
                                    {"maps/%/vertlight.raw", Asset::File, extraLight},
                                    {"cubemaps/%/*", Asset::File, extraLight}});
    rules.imageCompanions = {{{"_n"}}, {{"_nh"}}, {{"_s"}}};
    rules.compressedImage = "%.dds";
    rules.otherRenderer = otherRenderer;

    return rules;
}

ReleaseRules openArena() {
    ReleaseRules rules = ioquake3({});
    rules.mostSkinEntries = 32;
    return rules;
}

ReleaseRules spearmint() {
    ReleaseRules rules = ioquake3({});
    rules.levelFormats = {"IBSP 46",  "IBSP 47", "IBSP 48", "IBSP 666", "IBSP 43", "IBSP 44", "IBSP 45",
                          "IBSP -46", "RBSP 1",  "FAKK 12", "FAKK 42",  "EF2! 20", "2015 19"};
    rules.mostFaceVertices = 0;
    return rules;
}

ReleaseRules quake3e() {
    ReleaseRules rules = quake3();
    rules.lightmapsAreImages = false;
    rules.mostFaceVertices = 0;
    return rules;
}

ReleaseRules cnq3() {
    ReleaseRules rules = quake3();
    rules.mostLightmaps = 256;
    rules.dropsSurplusLightmaps = true;
    rules.mostFaceVertices = 0;
    rules.limitsMeshes = false;
    return rules;
}

ReleaseRules originalQuake3() {
    ReleaseRules rules = quake3();
    rules.soundExtensions = {".wav"};
    rules.triesCapitalExtensions = true;
    rules.mostLightmaps = 256;
    rules.mostSkinEntries = 32;
    return rules;
}

ReleaseRules wolfenstein() {
    ReleaseRules rules = arenaGame();
    addRows(rules.namedAfterLevel, {{"maps/%.script", Asset::File, gameRules},
                                    {"maps/%.ai", Asset::File, gameRules},
                                    {"maps/%_b{n}.aas", Asset::File, botRoutes},
                                    {"sound/scripts/%.sounds", Asset::File, soundsAndEffects}});
    addRows(rules.entityKeys, {{"shader", {Asset::Material}}});
    rules.textKeys = {
        {"maps/**.script", "playsound", {Asset::Sound}},   {"maps/**.script", "remapshader", switchedMaterial, 1},
        {"maps/**.script", "changemodel", {Asset::Model}}, {"maps/**.script", "changeskin", {Asset::Skin}},
        {"maps/**.script", "mu_start", {Asset::Sound}},    {"maps/**.script", "mu_play", {Asset::Sound}},
        {"maps/**.script", "mu_queue", {Asset::Sound}},    {"maps/**.script", "model", {Asset::Model}},
        {"maps/**.script", "model2", {Asset::Model}},      {"maps/**.script", "noise", {Asset::Sound}},
        {"maps/**.ai", "playsound", {Asset::Sound}},       {"sound/scripts/*.sounds", "sound", {Asset::Sound}}};
    rules.hasNamedSounds = true;
    rules.menuEntryText = "{\nmap \"%1\"\nlongname \"%2\"\ntype \"wolfmp wolfsw\"\n}\n";
    rules.levelFormats = {"IBSP 47"};
    rules.mostFaceVertices = 0;
    rules.limitsMeshes = false;
    return rules;
}

ReleaseRules enemyTerritory() {
    ReleaseRules rules = wolfenstein();
    addRows(rules.namedAfterLevel, {{"maps/%_lms.script", Asset::File, gameRules},
                                    {"maps/%.objdata", Asset::File, gameRules},
                                    {"maps/%_lms.objdata", Asset::File, gameRules},
                                    {"maps/%_loc.dat", Asset::File, gameRules},
                                    {"maps/%_tracemap.tga", Asset::File, soundsAndEffects},
                                    {"sound/maps/%.sps", Asset::File, soundsAndEffects},
                                    {"scripts/%.arena", Asset::File, menuEntryPurpose},
                                    {"levelshots/%_cc", Asset::Material, overviewMap},
                                    {"levelshots/%_{n}_cc", Asset::Material, overviewMap},
                                    {"levelshots/%_cc_automap", Asset::Material, overviewMap},
                                    {"levelshots/%_cc_trans", Asset::Material, overviewMap},
                                    {"levelshots/%_{n}_cc_automap", Asset::Material, overviewMap},
                                    {"levelshots/%_{n}_cc_trans", Asset::Material, overviewMap}});
    addRows(rules.entityKeys, {{"_fog", {Asset::Material}}, {"custom*image", {Asset::Material}}});
    addRows(rules.textKeys, {{"sound/maps/*.sps", "noise", {Asset::Sound}},
                             {"scripts/*.campaign", "image", ifPresent({Asset::Material})}});
    addRows(rules.levelLists, {{"scripts/*.campaign", "maps", false}});
    rules.modelCompanions = {"^.tag"};
    rules.engineWithoutPng = "Enemy Territory 2.60b";
    rules.mostLightmaps = 256;
    return rules;
}

ReleaseRules jediAcademy() {
    constexpr Lookup effect{Asset::File, "effects/", ".efx"};
    constexpr Lookup script{Asset::File, "scripts/", ".ibi"};
    constexpr Lookup character{Asset::Entry, "ext_data/npcs/*.npc", {}, true};
    constexpr Lookup vehicle{Asset::Entry, "ext_data/vehicles/*.veh", {}, true};
    constexpr Lookup saber{Asset::Entry, "ext_data/sabers/*.sab", {}, true};
    constexpr int every = TextKey::every;
    constexpr int itself = TextKey::itself;

    ReleaseRules rules = arenaGame();
    addRows(rules.namedAfterLevel,
            {{"botroutes/%.wnt", Asset::File, botRoutes}, {"maps/%.siege", Asset::File, gameRules}});
    addRows(rules.entityKeys, {{"fxFile*", effect},
                               {"*fx", effect},
                               {"*script", script},
                               {"pickupsound", {Asset::Sound}},
                               {"bspmodel", {Asset::Level, "maps/", ".bsp"}},
                               {"icon", ifPresent({Asset::Material})},
                               {"NPC_type", character},
                               {"NPC_type", vehicle},
                               {"soundSet", {Asset::Entry, "sound/sound.txt", {}, true}},
                               {"music", {Asset::Entry, "ext_data/dms.dat", {}, true}}});
    rules.textKeys = {{"**.efx", "shader", {Asset::Material}, every},
                      {"**.efx", "shaders", {Asset::Material}, every},
                      {"**.efx", "model", {Asset::Model}, every},
                      {"**.efx", "models", {Asset::Model}, every},
                      {"**.efx", "sound", {Asset::Sound}, every},
                      {"**.efx", "sounds", {Asset::Sound}, every},
                      {"**.efx", "playfx", effect, every},
                      {"**.efx", "impactfx", effect, every},
                      {"**.efx", "deathfx", effect, every},
                      {"**.efx", "emitfx", effect, every},
                      {"**.ibi", "sound/**", {Asset::Sound}, itself},
                      {"**.ibi", "music/**", {Asset::Sound}, itself},
                      {"**.ibi", "**", ifPresent(script), itself},
                      {"**.ibi", "**", ifPresent(effect), itself},
                      {"**.ibi", "**", ifPresent({Asset::File, {}, ".rof"}), itself},
                      {"**.ibi", "**", ifPresent({Asset::File, "scripts/", ".rof"}), itself},
                      {"**.siege", "UseTeam", {Asset::Entry, "ext_data/siege/teams/*.team", {}, true}},
                      {"**.team", "Class{n}", {Asset::Entry, "ext_data/siege/classes/*.scl", {}, true}},
                      {"ext_data/**.npc", "playerModel", {Asset::Player}},
                      {"ext_data/**.npc", "saber*", saber},
                      {"ext_data/**.scl", "model", {Asset::Player}},
                      {"ext_data/**.scl", "saber*", saber},
                      {"ext_data/**.veh", "model", {Asset::Player}},
                      {"ext_data/**.veh", "*fx", ifPresent(effect)},
                      {"ext_data/**.veh", "weap{n}", {Asset::Entry, "ext_data/vehicles/weapons/*.vwp", {}, true}},
                      {"ext_data/**.vwp", "*fx", ifPresent(effect)},
                      {"ext_data/**.sab", "saberModel", {Asset::Model}},
                      {"ext_data/**.sab", "customSkin", {Asset::Skin}},
                      {"ext_data/**.sab", "*Effect*", ifPresent(effect)},
                      {"ext_data/dms.dat", "**", ifPresent({Asset::Sound, "music/"}), itself},
                      {"sound/sound.txt", "loopedWave", ifPresent({Asset::Sound, "sound/"})},
                      {"sound/sound.txt", "subWaves", ifPresent({Asset::Sound, "sound/"}), TextKey::inFolder}};
    for (const std::string_view file : {"**.siege", "ext_data/**"}) {
        addRows(rules.textKeys, {{file, "sound/**", ifPresent({Asset::Sound}), itself},
                                 {file, "**/*", ifPresent({Asset::Material}), itself},
                                 {file, "**/*.*", ifPresent({Asset::File}), itself}});
    }
    rules.modelCompanions = {"^_default.skin", "^_d1.md3", "^_u1.md3"};
    rules.sharedFiles = {"sound/sound.txt", "ext_data/dms.dat"};
    std::ranges::find(rules.entityKeys, "music", &EntityKey::key)->lookup.suffix = ".mp3";
    rules.soundExtensions = {".wav", ".mp3"};
    rules.hasNamedSounds = true;
    rules.menuEntryText = "{\nmap \"%1\"\nlongname \"%2\"\ntype \"ffa team duel%3\"\n}\n";
    rules.zip.readsZip64 = true;
    rules.mostImages = rules.mostFaceVertices = 0;
    rules.skinsNameEverySurface = false;
    rules.mostLightmaps = 256;
    rules.levelFormats = {"RBSP 1"};
    return rules;
}

ReleaseRules xonotic() {
    ReleaseRules rules = everyGame();
    addRows(rules.namedAfterLevel, {{"maps/%.mapinfo", Asset::File, menuEntryPurpose},
                                    {"maps/%", Asset::Image, menuPicturePurpose},
                                    {"gfx/%_mini", Asset::Image, overviewMap},
                                    {"maps/%.waypoints", Asset::File, botRoutes},
                                    {"maps/%.waypoints.cache", Asset::File, botRoutes},
                                    {"maps/%.waypoints.hardwired", Asset::File, botRoutes},
                                    {"maps/%.rtlights", Asset::File, extraLight},
                                    {"maps/%.ent", Asset::File, gameRules},
                                    {"maps/%_effectinfo.txt", Asset::File, soundsAndEffects},
                                    {"maps/%.map", Asset::File, readMe},
                                    {"maps/%.licen*", Asset::File, readMe},
                                    {"licen*", Asset::File, readMe},
                                    {"copying*", Asset::File, readMe}});
    addRows(rules.entityKeys, {{"sky", {Asset::Box}}, {"noise{n}", {Asset::Sound}}, {"lodmodel{n}", {Asset::Model}}});
    rules.textKeys = {{"**.mapinfo", "cdtrack", {Asset::Sound, "sound/cdtracks/"}},
                      {"**.rtlights", "**", ifPresent({Asset::Box}), TextKey::itself}};
    rules.imageCompanions = {{{"_norm", "_bump"}}, {{"_gloss"}}, {{"_glow", "_blend", "_luma"}},
                             {{"_pants"}},         {{"_shirt"}}, {{"_reflect"}},
                             {{"_alpha"}, ".jpg"}};
    rules.compressedImage = "dds/%.dds";
    rules.triesBoxForms = true;
    rules.modelCompanions = {"%_{n}.skin", "%.framegroups"};
    rules.soundExtensions = {".wav", ".ogg"};
    rules.soundFolder = "sound/";
    rules.levelshot = "maps/%";
    rules.menuEntry = "maps/%.mapinfo";
    rules.menuEntryText = "title %2\ngametype dm\n%3";
    rules.flagGame = "gametype ctf\n";
    rules.zip = {.followsLinks = true, .longestPath = 0};
    rules.mostImages = rules.mostMaterials = rules.mostFaceVertices = 0;
    rules.limitsMeshes = false;
    rules.mostLightmaps = 10'000;
    rules.videoSide = 0;
    rules.dropsSurplusLightmaps = true;
    rules.levelFormats = {"IBSP 46", "IBSP 47", "IBSP 48"};
    return rules;
}

ReleaseRules unvanquished() {
    constexpr Lookup particles{Asset::Entry, "scripts/*.particle", {}, true};
    ReleaseRules rules = everyGame();
    addRows(rules.namedAfterLevel, {{"meta/%/%.arena", Asset::File, menuEntryPurpose},
                                    {"meta/%/%", Asset::Material, menuPicturePurpose},
                                    {"levelshots/%", Asset::Material, menuPicturePurpose},
                                    {"minimaps/%.minimap", Asset::File, overviewMap},
                                    {"layouts/%/*.dat", Asset::File, gameRules},
                                    {"maps/%.ent", Asset::File, gameRules},
                                    {"maps/%.navcfg", Asset::File, botRoutes},
                                    {"maps/%-{w}.navcon", Asset::File, botRoutes},
                                    {"maps/%-{w}.navMesh", Asset::File, botRoutes},
                                    {"scripts/%.particle", Asset::File, soundsAndEffects},
                                    {"scripts/%.trail", Asset::File, soundsAndEffects},
                                    {"about/map-%.txt", Asset::File, readMe}});
    addRows(rules.entityKeys, {{"gradingTexture", {Asset::Image}},
                               {"colorGrade", {Asset::Image}},
                               {"psName", particles},
                               {"*", particles, "**/*"}});
    rules.textKeys = {{"**.minimap", "image", {Asset::Material}},
                      {"**.particle", "shader", {Asset::Material}, TextKey::every},
                      {"**.particle", "model", {Asset::Model}, TextKey::every},
                      {"**.particle", "bounceMark", {Asset::Material}, TextKey::every},
                      {"**.particle", "bounceSound", {Asset::Sound}, TextKey::every},
                      {"**.particle", "childSystem", particles},
                      {"**.particle", "onDeathSystem", particles},
                      {"**.particle", "childTrailSystem", {Asset::Entry, "scripts/*.trail", {}, true}},
                      {"**.trail", "shader", {Asset::Material}}};
    rules.takesLightmapFolder = true;
    rules.soundExtensions = {".wav", ".opus", ".ogg"};
    rules.levelshot = "meta/%/%";
    rules.menuEntry = "meta/%/%.arena";
    rules.menuEntryText = "{\nmap \"%1\"\nlongname \"%2\"\ntype \"tremulous\"\n}\n";
    rules.packageName = "map-%_1.0.dpk";
    rules.requiredPackageName = "map-%_*.dpk";
    rules.dependencyFile = "DEPS";
    rules.videoSide = 0;
    rules.zip = {.readsZip64 = true, .followsLinks = true, .needsPlainPaths = true, .longestPath = 0};
    rules.mostImages = rules.mostMaterials = rules.mostFaceVertices = 0;
    rules.limitsMeshes = false;
    rules.mostLightmaps = 256;
    rules.dropsSurplusLightmaps = true;
    rules.levelFormats = {"IBSP 46", "IBSP 47"};
    return rules;
}

}  // namespace

const ReleaseRules& releaseRulesOf(Dialect dialect) {
    static const std::map<Dialect, ReleaseRules> table{{Dialect::Q3, ioquake3(Dialect::OpenGl2)},
                                                       {Dialect::Spearmint, spearmint()},
                                                       {Dialect::EnemyTerritory, enemyTerritory()},
                                                       {Dialect::JediKnight, jediAcademy()},
                                                       {Dialect::OpenArena, openArena()},
                                                       {Dialect::OpenGl2, ioquake3(Dialect::Q3)},
                                                       {Dialect::DarkPlaces, xonotic()},
                                                       {Dialect::Daemon, unvanquished()},
                                                       {Dialect::Quake3e, quake3e()},
                                                       {Dialect::Cnq3, cnq3()},
                                                       {Dialect::Quake3Retail, originalQuake3()},
                                                       {Dialect::Wolfenstein, wolfenstein()}};
    return table.at(dialect);
}

}  // namespace lacquer
