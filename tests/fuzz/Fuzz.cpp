// One libFuzzer program for all parsers. LACQUER_FUZZ_TARGET picks one, and LACQUER_FUZZ_SEEDS names a folder that
// receives its first inputs. Whatever a parser accepts is then used as the editor would use it.

#include "core/assets/BinaryReader.h"
#include "core/assets/Limits.h"
#include "core/assets/images/ImageFate.h"
#include "core/assets/images/ImageFormat.h"
#include "core/assets/images/TextureLevels.h"
#include "core/assets/images/Video.h"
#include "core/assets/levels/LevelEntities.h"
#include "core/assets/levels/LevelRay.h"
#include "core/assets/models/Skin.h"
#include "core/assets/sound/Sound.h"
#include "core/game/ProjectFile.h"
#include "core/game/UsageIndex.h"
#include "core/game/files/Dependencies.h"
#include "core/game/mapcompiler/MapMaterials.h"
#include "core/host/DiskFile.h"
#include "core/host/OpenGame.h"
#include "core/jobs/checks/Check.h"
#include "core/jobs/mapcompiler/EditNeed.h"
#include "core/jobs/needs/GameText.h"
#include "core/jobs/needs/LevelOutline.h"
#include "core/jobs/pack/NewName.h"
#include "core/jobs/play/ConsoleProblems.h"
#include "core/jobs/rename/NamesInBinaries.h"
#include "core/jobs/rename/NamesInText.h"
#include "core/light/LevelFile.h"
#include "core/material/LookAlikes.h"
#include "core/material/explicit/ExplicitFormat.h"
#include "core/script/DialectDrawing.h"
#include "core/script/DialectFiles.h"
#include "core/script/compiler/Compiler.h"
#include "core/script/writer/ScriptWriter.h"
#include "tests/support/assets/BspBuilder.h"
#include "tests/support/assets/Bytes.h"
#include "tests/support/assets/ImageBuilders.h"
#include "tests/support/assets/ModelBuilders.h"
#include "tests/support/assets/RoqBuilder.h"
#include "tests/support/assets/Sounds.h"

#include <algorithm>

namespace lacquer {
namespace {

using Seeds = std::vector<std::string>;

void require(bool promise, const char* description) {
    if (!promise)
        qFatal("Broken promise: %s", description);
}

void requireInside(const std::vector<Diagnostic>& diagnostics, std::string_view text) {
    for (const Diagnostic& diagnostic : diagnostics) {
        require(diagnostic.span.begin <= diagnostic.span.end && diagnostic.span.end <= text.size(),
                "a problem lies in its file");
        require(!diagnostic.message.english().empty(), "a problem has a message");
    }
}

void requireFits(TextEdit edit, std::string_view text) {
    std::ranges::stable_sort(edit, {}, &Replacement::span);
    std::uint32_t reached = 0;
    for (const Replacement& part : edit) {
        require(reached <= part.span.begin && part.span.begin <= part.span.end, "the parts of a fix do not overlap");
        reached = part.span.end;
    }
    require(reached <= text.size(), "a fix lies in its file");
}

/// Checks the text as the only file of a game, tries each quick fix, and applies the certain ones.
void checkAndFix(const char* path, std::string_view text, Dialect dialect) {
    const GameFile file{.path = path, .container = "/game", .rank = -1};
    const GamePointer game = (*openGame({.dialect = dialect, .assumeImages = true}))->withText(file, std::string{text});
    const SourcePointer source = game->sources().front();
    const std::vector<Diagnostic> problems = checkFile(*game, source);
    requireInside(problems, text);
    for (const Diagnostic& problem : problems) {
        for (const Fix& fix : problem.fixes) {
            requireFits(fix.edit, text);
            require(applyEdit(text, fix.edit) != text, "a fix changes something");
        }
    }
    const bool hasError = std::ranges::find(problems, Severity::Error, &Diagnostic::severity) != problems.end();
    require(withCertainFixes(*game, source) == text || hasError, "certain fixes leave a file without errors alone");
}

// Scripts. The first byte picks the dialect.

void fuzzScript(std::string_view bytes) {
    const Dialect dialect = allDialects[static_cast<std::uint8_t>(bytes.front()) % allDialects.size()];
    const auto tree = parseScript(std::string{bytes.substr(1)}, dialect, (bytes.front() & 128) != 0);
    require(tree->text == bytes.substr(1), "the tree keeps every byte");
    requireInside(tree->diagnostics, tree->text);
    for (const ScriptDefinition& definition : tree->definitions) {
        const CompiledMaterial compiled =
            compile(*tree, definition, {.settings = {.vertexLighting = (bytes.front() & 64) != 0}});
        requireInside(compiled.diagnostics, tree->text);
        if (&definition == &tree->definitions.front())
            writeScript({.material = compiled.material}, dialect);
    }
    checkAndFix("a.shader", tree->text, dialect);
}

std::shared_ptr<const SyntaxTree> sampleScript() {
    return parseScript(
        *readDiskFile(QStringLiteral(LACQUER_SAMPLE_SOURCE "/scripts/sample.shader"), limits::scriptBytes));
}

Seeds scriptSeeds() {
    Seeds seeds;
    const auto tree = sampleScript();
    for (const ScriptDefinition& definition : tree->definitions)
        seeds.push_back('\0' + std::string{definition.span().in(tree->text)});
    for (const Keyword& keyword : allKeywords()) {
        const auto dialect =
            std::ranges::find_if(allDialects, [&](Dialect d) { return keyword.dialects.has(d); }) - allDialects.begin();
        const char* opening = keyword.level == KeywordLevel::Stage ? "a\n{\n{\nmap b\n" : "a\n{\n{\nmap b\n}\n";
        const char* closing = keyword.level == KeywordLevel::Stage ? "\n}\n}" : "\n}";
        const auto add = [&](const Choice* choice) {
            seeds.push_back(std::string(1, static_cast<char>(dialect)) + opening + exampleLine(keyword, choice) +
                            closing);
        };
        add(nullptr);
        for (const Choice& choice :
             keyword.arguments.empty() ? std::span<const Choice>{} : keyword.arguments[0].choices)
            add(&choice);
    }
    return seeds;
}

// The explicit format

void fuzzExplicit(std::string_view bytes) {
    const ExplicitFile file = readExplicit(bytes);
    requireInside(file.diagnostics, bytes);
    for (const ExplicitDefinition& definition : file.definitions) {
        if (!definition.sound)
            continue;
        const ExplicitFile again = readExplicit(writeExplicit({.materials = {definition.content}}));
        require(again.definitions.size() == 1 && again.definitions[0].content.material == definition.content.material,
                "a material reads back as it was written");
        writeScript(definition.content);
    }
    checkAndFix("a.material.toml", bytes, Dialect::Q3);
}

Seeds explicitSeeds() {
    Seeds seeds;
    const auto tree = sampleScript();
    for (const ScriptDefinition& definition : tree->definitions)
        seeds.push_back(writeExplicit({.materials = {{.material = compile(*tree, definition).material}}}));
    return seeds;
}

// Images

void fuzzImage(std::string_view bytes) {
    for (const auto& [name, format] : imageExtensions) {
        for (const Dialect dialect : {Dialect::Q3, Dialect::DarkPlaces, Dialect::Cnq3}) {
            const ImageRules& rules = fileRulesOf(dialect).images;
            const ImageFate fate = imageFate(bytes, name, rules);
            Result<Bitmap> image = decodeImage(bytes, name, rules, [](std::size_t pixels) {
                return pixels < limits::mebibyte ? Result<>{} : Failure{};
            });
            if (!image)
                continue;
            require(fate.refusal == ImageRefusal::None, "what the header turns away is not decoded");
            const TextureOptions size{.width = fate.usedWidth, .height = fate.usedHeight};
            require(textureLevels(std::move(*image), size).back().rgba.size() == 4, "mipmaps end with one pixel");
        }
    }
}

Seeds imageSeeds() {
    const std::string dds = patched(patched("DDS " + std::string(140, '\0'), 12, 2), 16, 2);
    return {solidTga({1, 2, 3, 4}, 3, 5),
            patched(dds, 80, 4).replace(84, 4, "DXT5"),
            patched(patched(dds, 88, 32), 92, 255),
            patched(patched(std::string(16, 'x'), 0, 1), 4, 1),
            QByteArray::fromHex("5249464620000000574542505650384c140000002f00000000075081540820000a9afec78888fe07")
                .toStdString(),
            patched(patched(patched(tgaHeader(9, 2, 1, 8), 1, '\1'), 5, '\1'), 7, '\30') + "abc\x81" + '\0',
            tgaHeader(10, 3, 2, 24) + "\x83xyz\1abcdef",
            tgaHeader(3, 2, 2, 8) + "abcd",
            greyJpeg(),
            buildPng(2, 8, 3, {"ab", "cd"}, pngChunk("PLTE", "abcdef") + pngChunk("tRNS", "x")),
            buildPng(1, 16, 6, {"abcdefgh"}),
            buildPng(8, 1, 0, {"a", "b", "c"}, pngChunk("tRNS", "xx")),
            buildBmp(2, 2, 8, "abcd"),
            buildBmp(1, -1, 32, "abcd"),
            buildPcx(2, 2, "\xC3xy")};
}

// Levels

void fuzzBsp(std::string_view bytes) {
    const Dialect dialect = allDialects[static_cast<std::uint8_t>(bytes.back()) % allDialects.size()];
    const Result<Level> level = parseLevel(bytes, "a.bsp", {.rules = drawingOf(dialect).frame});
    if (!level)
        return;
    for (const LevelSurface& surface : level->surfaces) {
        require(surface.vertices.first + surface.vertices.count <= level->vertices.size(),
                "a surface has its vertices");
        for (const std::uint32_t index : surface.indices.in(level->indices))
            require(index < surface.vertices.count, "a triangle stays in its surface");
    }
    const glm::vec3 eye = spawnPoints(*level).front().view.origin;
    for (const LevelLeaf& leaf : level->leaves)
        level->canSee(level->leaves[static_cast<std::size_t>(level->leafAt(eye))].cluster, leaf.cluster);
    if (level->lightGrid)
        level->lightGrid->sample(eye);
    for (int model = 0; model < std::min<std::ptrdiff_t>(std::ssize(level->models), 4); ++model)
        castRayAtModel(*level, model, {}, eye, {1, 0, 0});
    portalEntities(*level);
    materialRemaps(*level);
    sightsOf(*level, "wall", 2);

    const Result<bool> isRelit = readOrRefuse("a.bsp", [&] {
        const std::string file = withOwnLuxels(std::string{bytes});
        const Result<Level> parted = parseLevel(file, "a.bsp", {.lightingShift = 0});
        if (!parted)
            return false;
        const MaterialLights dark(parted->materials.size());
        const MaterialLights lit(dark.size(), {{.surfaceLight = 500, .suns = {{.strength = 99, .elevation = 9}}}});
        Relighter relighter{LitPlace{*parted, file, {}}, dark};
        return !withLight(file, *parted, relighter.relight(lit, LightEffort::Whole)).empty();
    });
    require(isRelit || !isRelit.failure().message.english().empty(), "a level that cannot be relit says why");
}

Seeds bspSeeds() {
    const auto arch = [](float y, float bulge) {
        return bspPatch("arch", 3,
                        {{0, y, 0},
                         {64, y, 8},
                         {128, y, 0},
                         {0, 0, 0},
                         {64, 0, 8},
                         {128, 0, 0},
                         {0, -y, 0},
                         {64, -y, bulge},
                         {128, -y, 0}});
    };
    const BspSurface wall = bspQuad("wall", {40, 0, 0}, {0, -64, 0}, {0, 0, 64});
    BspSurface foliage = wall;
    foliage.type = BspSurface::Foliage;
    foliage.patchSize = {1, 4};
    foliage.vertices.emplace_back();

    Seeds seeds;
    for (const LevelFormat format :
         {LevelFormat::Quake3, LevelFormat::Wolfenstein, LevelFormat::Raven, LevelFormat::Qfusion}) {
        seeds.push_back(
            buildBsp({.surfaces = {format == LevelFormat::Wolfenstein ? foliage : wall, arch(64, 8), arch(64, 30)},
                      .brushModels = {{wall}},
                      .entities = R"({ gridsize "64 64" remapshader a;b } { classname info_player_start }
                          { classname func_door model *1 spawnflags 1 angle -1 } { classname misc_portal_surface target a }
                          { classname func_bobbing model *1 targetname a roll 9 } { classname func_rotating model *1 })",
                      .lightmaps = {},
                      .fogs = {{"mist", {{0, 0, 0}, {9, 9, 9}}}},
                      .bounds = {glm::vec3{-64}, glm::vec3{64}},
                      .gridLight = LightGrid::Cell{{1, 2, 3}},
                      .visibility = {1, 3},
                      .format = format}));
    }
    return seeds;
}

// Models and skins

void poseEverything(const Result<Model>& model) {
    if (!model)
        return;
    const FrameBlend blend =
        model->animations.empty() ? FrameBlend{model->frameCount() - 1, 0, 0.5f} : framesAt(model->animations[0], 0.25);
    const std::vector<glm::mat4> skinning = skinningMatrices(*model, blend);
    for (const ModelSurface& surface : model->surfaces) {
        std::vector<glm::vec3> positions(surface.vertexCount());
        std::vector<glm::vec3> normals(surface.vertexCount());
        poseSurface(*model, surface, blend, skinning, positions, normals);
        for (const std::uint32_t index : surface.indices)
            require(index < surface.vertexCount(), "a triangle stays in its surface");
    }
    findTag(*model, "tag", blend);
}

void fuzzMd3(std::string_view bytes) {
    poseEverything(parseMd3(bytes, "a.md3"));
    parseSkin(bytes);
}

Seeds md3Seeds() {
    const ModelSurface square = squareSurface("a_1", "b", 16, {{0, 0, 0}, {1, 1, 1}});
    return {buildMd3({square, square}, {{"tag", {{}, {}}}}), "a,b\ntag_c,\n/* d */ \"e\" f // g"};
}

void fuzzIqm(std::string_view bytes) {
    poseEverything(parseIqm(bytes, "a.iqm"));
}

Seeds iqmSeeds() {
    ModelSurface square = squareSurface("a", "b");
    square.colors.resize(4);
    square.joints.assign(4, {0, 1, 0, 0});
    square.weights.assign(4, {0.5f, 0.5f, 0, 0});
    return {buildIqm({squareSurface("a", "b")}),
            buildIqm({square, square}, {{"root", -1, {}, {{}, {{1, 2, 3}}}}, {"tag", 0, {}, {{}, {}}}})};
}

std::string recordedFile(const char* path) {
    return *readDiskFile(QStringLiteral(LACQUER_RECORDED "/") + QLatin1String{path}, limits::mebibyte);
}

void fuzzMdc(std::string_view bytes) {
    poseEverything(parseMdc(bytes, "a.mdc"));
}

Seeds mdcSeeds() {
    return {recordedFile("et/models/game/models/doll.mdc")};
}

Seeds ghoul2Seeds() {
    return {recordedFile("jk/ghoul2/game/models/players/doll/model.glm"),
            recordedFile("jk/ghoul2/game/models/players/doll/doll.gla"), "BOTH_STAND1 0 2 -1 20\n// a\nB 1 1 0 -5"};
}

/// The input is tried as each of a character's three files, with sound ones for the others.
void fuzzGhoul2(std::string_view bytes) {
    static const Seeds sound = ghoul2Seeds();
    static const Model doll = *parseGlm(sound[0], "a.glm");
    if (Result<Model> model = parseGlm(bytes, "a.glm"))
        poseEverything(model->skeleton.empty() ? model : withSkeleton(*model, sound[1], "a.gla"));
    poseEverything(withSkeleton(doll, bytes, "a.gla"));
    for (const ModelAnimation& animation : parseGhoul2Animations(bytes, 9))
        require(animation.firstFrame + animation.frameCount <= 9, "an animation stays within the frames");
}

// Video

void fuzzRoq(std::string_view bytes) {
    Result<Video> video = Video::parse(std::string{bytes}, "a.roq");
    // Large pictures take the same paths, only slower.
    if (!video || video->width() * video->height() > 256 * 256)
        return;
    video->frame(video->frameCount() - 1);
    video->frame(video->frameIndexAt(1.2));
}

Seeds roqSeeds() {
    return {buildGreyRoq(std::vector<int>(40, 9)), buildGreyRoq({1, 2}, 32),
            roqHeader(64, 16) + roqChunk(0x1030, 2, {}) + roqChunk(0x1020, 0, "sound") +
                roqChunk(0x1011, 0x01FF, "\x1B\xE7xyzabcdefgh")};
}

void fuzzSound(std::string_view bytes) {
    const Result<Sound> sound = decodeSound(std::string{bytes}, "a.wav");
    require(!sound || sound->samples.size() % static_cast<std::size_t>(sound->channels) == 0,
            "every channel is as long");
}

Seeds soundSeeds() {
    return {toneWav(0.01), toneWav(0.01, 2), buildGreyRoq({1, 2}) + roqChunk(0x1021, 7, "some sound"),
            *readDiskFile(std::string_view{LACQUER_RECORDED "/../sounds/440.ogg"}, limits::mebibyte)};
}

void fuzzConsole(std::string_view bytes) {
    static const GamePointer game = (*openGame({}))
                                        ->withText({.path = "a.shader", .container = "/game", .rank = -1},
                                                   "a\n{\n\tfoo\n\t{ map b.tga }\n}\nc { {");
    if (const std::optional<Problem> problem = placeConsoleLine(*game, parseConsoleLine(bytes)))
        requireInside({problem->diagnostic}, problem->source->text());
}

Seeds consoleSeeds() {
    return {
        "^3WARNING: unknown general shader parameter 'foo' in 'a'\n", "Shader a has a stage with no image",
        "WARNING: reused image b.tga with mixed flags", "ERROR: too many tcMod stages in shader 'a'",
        "WARNING: Ignoring shader file scripts/0100000-lacquer.shader. Shader \"c\" on line 6 missing closing brace."};
}

void fuzzProject(std::string_view bytes) {
    const Result<ProjectFile> project = parseProjectFile(bytes.substr(0, longestProjectFile), projectFileName);
    if (project)
        require(project->engine.find_first_of("/\\") == std::string::npos, "an engine is named without a folder");
    else
        require(project.failure().message.english().find(projectFileName) != std::string::npos, "the file is named");
}

Seeds projectSeeds() {
    return {"base_games = ['../base']\ndialect = 'et'\nengine = \"etl\"\ndisabled_checks = ['a', 'b']\n"};
}

void fuzzGameText(std::string_view bytes) {
    const auto requireWithin = [&](Span span) {
        require(span.begin <= span.end && span.end <= bytes.size(), "a name lies in its file");
    };
    const std::vector<TextWord> words = wordsOfGameText(bytes);
    for (const Dialect dialect : allDialects) {
        for (const TextKey& key : releaseRulesOf(dialect).textKeys)
            std::ranges::for_each(namesUnderKey(words, key), requireWithin, &NameInText::span);
    }
    entryNamesIn(words);
    std::ranges::for_each(linesOfSkin(bytes), requireWithin, &SkinLine::span);
    std::ranges::for_each(listingOf(bytes, "map", "a").blocks, requireWithin);
    const ReleaseRules& rules = releaseRulesOf(Dialect::EnemyTerritory);
    require(NewName{rules, "a", "a"}.inText(bytes) == bytes, "the same name changes nothing");
    require(NewName{rules, "a", "ab"}.inText(bytes).size() >= bytes.size(), "a longer name loses nothing");
    const Renamer same = [](std::string_view name, NameRole) { return std::string{name}; };
    const Renamer longer = [](std::string_view name, NameRole) { return std::string{name} + 'x'; };
    for (const auto rewrite : {renamesInScene, renamesInMapSource, renamesInModelSource}) {
        require(rewrite(bytes, same).empty(), "the same names change nothing");
        applyEdit(bytes, rewrite(bytes, longer));
    }
    applyEdit(bytes, renamesInExplicitFile(bytes, plainDialect, longer));
    applyEdit(bytes, renamesInScript(*parseScript(std::string{bytes}), longer));
    std::ignore = renamedInLevel(std::string{bytes}, "a.bsp", longer);
    std::ignore = renamedInModel(std::string{bytes}, "a.md3", longer);
    for (const Diagnostic& found : findLookAlikes(bytes, {0, static_cast<std::uint32_t>(bytes.size())}))
        requireFits(found.fixes.front().edit, bytes);
    fromUtf16(bytes);
    std::ignore = outlineOfLevel(bytes, "a.bsp", {.soupsHaveLightmaps = true});
}

Seeds gameTextSeeds() {
    return {"{ map \"a;b\" bots \"x y\" }\n{ map c }", "a\n{\nshaders [ levelshots/a b ]\nplaysound \u2212x\n}",
            "body,maps/a/lm_0000.tga\nreplace \"a\" \"b\"", std::string{"IBI\0sound/a.wav\0b", 17}, buildBsp({})};
}

// Dæmon's packages: a DEPS file, whose words also serve as names and versions.

void fuzzDependencies(std::string_view bytes) {
    versionedNameOf(bytes);
    const Result<std::vector<VersionedName>> needs = parseDependencies(bytes, "DEPS");
    for (const auto& [name, version] : needs ? *needs : std::vector<VersionedName>{}) {
        require(!name.empty(), "a dependency has a name");
        require(compareVersions(name, version) == (0 <=> compareVersions(version, name)), "versions have one order");
    }
}

Seeds dependencySeeds() {
    return {"tex-common\r\nunvanquished 0.55.1\n", "1.2~rc1 1.02a", "map-a_1.0_0123abcd.dpk"};
}

// Scripts as the map compiler reads them. Whatever one includes is its own second half.

void fuzzMapScript(std::string_view bytes) {
    const auto script = readMapScript(std::string{bytes}, [bytes](std::string_view) {
        return std::optional{std::string{bytes.substr(bytes.size() / 2)}};
    });
    requireInside(script->faults, bytes);
    for (const Diagnostic& fault : script->faults) {
        for (const Fix& fix : fault.fixes)
            requireFits(fix.edit, bytes);
    }
    const GameFile file{.path = "a.shader", .container = "/game", .rank = -1};
    const GamePointer game = (*openGame({}))->withText(file, std::string{bytes});
    const MapMaterials materials{game};
    for (const MapDefinition& definition : script->definitions) {
        const MapMaterial material = materials.materialOf(definition);
        require(material.light == materials.materialOf(definition).light, "a material's light has only real numbers");
    }
    const GamePointer padded = game->withText(file, " " + std::string{bytes});
    require(needOfEdit(*game, *padded) == EditNeed{}, "a blank needs no compile");
}

Seeds mapScriptSeeds() {
    return {"textures/a:q3map\n{\nq3map_sunExt 1 1 1 90 30 60 2 8\nq3map_skyLight 50 3 ; x\nskyParms env/a - -\n{ map "
            "b }\n}\n",
            "textures/a {\nq3map_tcGen ivector ( 1 0 0 ) ( 0 1 0 )\nq3map_tcMod rotate 5\nq3map_alphaMod "
            "dotProductScale ( 0 0 1 0 1 )\n}\n"
            "textures/b {\nq3map_baseShader textures/a\nq3map_deprecateShader textures/b\n$include c\ncull none }\n"};
}

struct FuzzTarget {
    std::string_view name;
    void (*run)(std::string_view bytes);
    Seeds (*seeds)();
};

constexpr std::array<FuzzTarget, 15> fuzzTargets{{
    {"script", fuzzScript, scriptSeeds},
    {"explicit", fuzzExplicit, explicitSeeds},
    {"image", fuzzImage, imageSeeds},
    {"bsp", fuzzBsp, bspSeeds},
    {"md3", fuzzMd3, md3Seeds},
    {"iqm", fuzzIqm, iqmSeeds},
    {"mdc", fuzzMdc, mdcSeeds},
    {"ghoul2", fuzzGhoul2, ghoul2Seeds},
    {"roq", fuzzRoq, roqSeeds},
    {"sound", fuzzSound, soundSeeds},
    {"console", fuzzConsole, consoleSeeds},
    {"deps", fuzzDependencies, dependencySeeds},
    {"project", fuzzProject, projectSeeds},
    {"gametext", fuzzGameText, gameTextSeeds},
    {"mapscript", fuzzMapScript, mapScriptSeeds},
}};

const FuzzTarget& chosenTarget() {
    static const auto* const target =
        std::ranges::find(fuzzTargets, qgetenv("LACQUER_FUZZ_TARGET").toStdString(), &FuzzTarget::name);
    require(target != fuzzTargets.end(), "LACQUER_FUZZ_TARGET names a target");
    return *target;
}

}  // namespace
}  // namespace lacquer

extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
    using namespace lacquer;
    const QString folder = qEnvironmentVariable("LACQUER_FUZZ_SEEDS");
    int number = 0;
    for (const std::string& seed : folder.isEmpty() ? Seeds{} : chosenTarget().seeds())
        require(bool{writeDiskFile(QStringLiteral("%1/seed-%2").arg(folder).arg(number++), seed)}, "seeds are written");
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size > 0)
        lacquer::chosenTarget().run({reinterpret_cast<const char*>(data), size});
    return 0;
}
