#include "core/assets/levels/BotFile.h"
#include "core/host/OpenGame.h"
#include "core/jobs/checks/AssetChecks.h"
#include "core/jobs/checks/StockChanges.h"
#include "tests/support/assets/AssetChecks.h"
#include "tests/support/assets/BspBuilder.h"
#include "tests/support/assets/Bytes.h"
#include "tests/support/assets/Cases.h"
#include "tests/support/assets/CommandLine.h"
#include "tests/support/assets/ImageBuilders.h"
#include "tests/support/assets/ModelBuilders.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;
using namespace std::string_literals;

namespace lacquer {
namespace {

std::vector<Problem> problemsOf(const QString& folder, Dialect dialect) {
    const GamePointer game = *openGame({.inputs = {folder}, .dialect = dialect});
    const UsageIndex uses = usesForChecks(*game);
    AssetFacts facts{game->files()};
    std::vector<Problem> problems = checkGame(*game, {.uses = &uses});
    std::ranges::move(checkAssets(*game, {.uses = &uses}, facts), std::back_inserter(problems));
    std::erase_if(problems, [](const Problem& problem) { return problem.diagnostic.severity == Severity::Hint; });
    return problems;
}

std::string described(const std::vector<Problem>& problems) {
    std::string text;
    for (const Problem& one : problems)
        text += Message{"%1 %2: %3\n", severityName(one.diagnostic.severity), one.diagnostic.id,
                        one.diagnostic.message.english()}
                    .english();
    return text;
}

BspDescription wallOf(const char* material, int lightmap = 0) {
    BspDescription level{.surfaces = {bspQuad(material, {0, 0, 0}, {1, 0, 0}, {0, 1, 0})}};
    level.surfaces[0].lightmap = lightmap;
    return level;
}

std::string levelWithout(int lightmap, LevelFormat format = LevelFormat::Quake3) {
    BspDescription level = wallOf("t/a", lightmap);
    level.lightmaps.clear();
    level.format = format;
    return buildBsp(level);
}

std::string levelBytesWith(const char* entities) {
    BspDescription level = wallOf("t/a");
    level.entities = entities;
    return buildBsp(level);
}

std::string inUtf16(std::string_view ascii) {
    std::string bytes = "\xFF\xFE";
    for (const char c : ascii)
        bytes.append({c, '\0'});
    return bytes;
}

/// Sets a field of both headers of a pk3's only entry, by its offset in the first.
std::string withZipField(std::string zip, std::size_t offset, char value) {
    zip[offset] = zip[zip.find("PK\1\2") + offset + 2] = value;
    return zip;
}

std::string botFileFor(std::string_view level) {
    std::string bytes = "EAAS\5\0\0\0...."s;
    setChecksumInBotFile(bytes, levelChecksum(level));
    return bytes;
}

struct Fault {
    const char* title;
    std::vector<NamedBytes> files;
    /// The severity and id of the only problem, or nothing.
    std::string expected;
    std::string words;
    Dialect dialect = Dialect::Q3;
};

// NOLINTNEXTLINE(readability-function-size): it is one table.
std::vector<Fault> faults() {
    const std::string red = solidTga({255, 0, 0, 255});
    const std::string level = buildBsp(wallOf("t/a"));
    const NamedBytes map{"maps/m.bsp", level};
    const NamedBytes image{"t/a.tga", red};
    const NamedBytes model{"models/m.md3", buildMd3({squareSurface("body", "t/a"), squareSurface("head", "t/a")})};
    const auto script = [](const std::string& stage) {
        return NamedBytes{"scripts/s.shader", "s\n{\n{\n" + stage + "\n}\n}\n"};
    };
    const std::string grey = tgaHeader(11, 1, 1, 8) + "\x80\x40";
    const std::string pointer = "version https://git-lfs.github.com/spec/v1\n";
    const std::string bareModel = buildMd3({squareSurface("body", "t/gone")});
    const std::string longName = "textures/" + std::string(52, 'x');
    const NamedBytes stock{"pak0.pk3",
                           buildZip({map, {"scripts/stock.shader", "t/a { { map t/b } }"}, {"t/b.tga", red}})};
    BspDescription crowded = wallOf("t/a");
    crowded.lightmaps.resize(257);
    BspDescription meshed = wallOf("t/a");
    meshed.surfaces[0].type = BspSurface::Mesh;
    meshed.surfaces[0].vertices.resize(1000);
    return {
        {"nothing wrong", {map, image, model, {"maps/m.aas", botFileFor(level)}}},
        {"a packed JPEG in CMYK",
         {{"a.pk3", buildZip({map, {"t/a.jpg", patched(greyJpeg(), greyJpeg().find("\xFF\xC0") + 9, char{4})}})}},
         "error image-refused",
         "CMYK"},
        {"a TGA cut short", {map, {"t/a.tga", red.substr(0, 30)}}, "error image-refused", "cut short"},
        {"run lengths cut short",
         {map, {"t/a.tga", tgaHeader(10, 8, 8, 24) + "\x81xyz"}},
         "error image-refused",
         "t/a.tga"},
        {"a bad image that no level names", {map, image, {"textures/a.tga", grey}}},
        {"a bad image outside the game's folders", {{"notes/a.tga", grey}}},
        {"a bad image in a set of textures", {{"textures/a.tga", grey}}, "warning image-refused", "textures/a.tga"},
        {"a pointer for an image that nothing names",
         {map, image, {"gfx/a.jpg", pointer}},
         "error image-refused",
         "Git LFS"},
        {"a pointer for a sound", {{"sound/a.wav", pointer}}, "error lfs-pointer", "sound/a.wav"},
        {"a pointer for a skin", {model, image, {"models/m_a.skin", pointer}}, "error lfs-pointer", "m_a.skin"},
        {"a missing material beside another model's skin",
         {model, image, {"models/m_a.skin", "body,t/a head,t/a"}, {"models/n.md3", bareModel}},
         "error material-not-found",
         "t/gone"},
        {"a missing material that a skin replaces",
         {image, {"models/n.md3", bareModel}, {"models/n_1.md3", bareModel}, {"models/n_a.skin", "body,t/a"}}},
        {"a missing material of a model that a level draws without its skin",
         {{"maps/m.bsp", levelBytesWith("{ } { classname func_door model2 models/n.md3 }")},
          image,
          {"models/n.md3", bareModel},
          {"models/n_a.skin", "body,t/a"}},
         "error material-not-found",
         "t/gone"},
        {"a missing material of a model that a level draws",
         {{"maps/m.bsp", levelBytesWith("{ } { classname func_door model2 models/n.md3 }")},
          image,
          {"models/n.md3", bareModel}},
         "error material-not-found",
         "t/gone"},
        {"a dpk without a version",
         {{"map-m.dpk", buildZip({map, image})}},
         "error package-unread",
         "map-m.dpk",
         Dialect::Daemon},
        {"a grey TGA in an engine that reads it", {map, {"t/a.tga", grey}}, {}, {}, Dialect::DarkPlaces},
        {"a grey TGA that is passed over",
         {script("map t/a"), {"t/a.tga", grey}, {"t/a.jpg", greyJpeg()}},
         "warning image-refused",
         "see t/a.jpg",
         Dialect::EnemyTerritory},
        {"a pointer for a level", {{"maps/m.bsp", pointer}}, "error level-unreadable", "Git LFS"},
        {"a blend without alpha",
         {script("map t/a\nblendFunc blend"), {"t/a.jpg", greyJpeg()}},
         "warning image-lacks-alpha",
         "t/a.jpg"},
        {"a blend by a constant", {script("map t/a\nblendFunc blend\nalphaGen const 0.5"), {"t/a.jpg", greyJpeg()}}},
        {"alpha from a second JPEG",
         {script("map t/a\nblendFunc blend"), {"t/a.jpg", greyJpeg()}, {"t/a_alpha.jpg", greyJpeg()}},
         {},
         {},
         Dialect::DarkPlaces},
        {"a twin that wins", {map, image, {"t/a.jpg", greyJpeg()}}, "warning image-twin", "see t/a.tga"},
        {"a twin chosen by its extension", {script("map t/a.jpg"), image, {"t/a.jpg", greyJpeg()}}},
        {"an extension that is ignored",
         {script("map t/a.jpg"), image, {"t/a.jpg", greyJpeg()}},
         "warning image-twin",
         "not t/a.jpg",
         Dialect::EnemyTerritory},
        {"capitals in a folder", {map, {"T/a.tga", red}}, "warning file-case-mismatch", "T/a.tga"},
        {"capitals that 1.32 tries", {map, {"t/a.TGA", red}}, {}, {}, Dialect::Quake3Retail},
        {"another game's level", {map, image}, "error level-unreadable", "IBSP 46", Dialect::EnemyTerritory},
        {"a missing model",
         {{"maps/m.bsp", levelBytesWith("{ } { classname func_door model2 x/y.md3 }")}, image},
         "error file-not-found",
         "x/y.md3"},
        {"a baked model", {{"maps/m.bsp", levelBytesWith("{ } { classname misc_model model x/y.md3 }")}, image}},
        {"a missing sound",
         {{"maps/m.bsp", levelBytesWith("{ noise sound/hum }")}, image},
         "warning file-not-found",
         "sound/hum"},
        {"lightmaps that are never opened",
         {{"maps/m.bsp", levelWithout(0)}, image, {"maps/m/lm_0000.tga", red}},
         "warning lightmap-unused",
         "vertex-lit"},
        {"a lightmap too many",
         {{"maps/m.bsp", levelWithout(0, LevelFormat::Raven)},
          image,
          {"maps/m/lm_0000.tga", red},
          {"maps/m/lm_0002.tga", red}},
         "warning lightmap-unused",
         "lm_0002",
         Dialect::JediKnight},
        {"a lightmap that is no TGA",
         {{"maps/m.bsp", levelWithout(0)}, image, {"maps/m/lm_0000.jpg", greyJpeg()}},
         "warning lightmap-not-found",
         "lm_0000.tga",
         Dialect::Spearmint},
        {"a gap in the lightmaps",
         {{"maps/m.bsp", levelWithout(2)}, image, {"maps/m/lm_0000.tga", red}},
         "warning lightmap-not-found",
         "lm_0001",
         Dialect::DarkPlaces},
        {"a stray among the lightmaps",
         {{"maps/m.bsp", levelWithout(0)}, image, {"maps/m/lm_0000.tga", red}, {"maps/m/grade.tga", red}},
         "warning lightmap-unused",
         "grade.tga",
         Dialect::Daemon},
        {"more lightmaps than 1.32 holds",
         {{"maps/m.bsp", buildBsp(crowded)}, image},
         "error engine-limit",
         "257",
         Dialect::Quake3Retail},
        {"a mesh too large", {{"maps/m.bsp", buildBsp(meshed)}, image}, "error engine-limit", "1000 vertices"},
        {"an earlier compile's bot file",
         {map, image, {"maps/m.aas", botFileFor("older")}},
         "warning stale-bot-file",
         "maps/m.aas"},
        {"a model's missing material",
         {{"models/m.md3", buildMd3({squareSurface("body", "t/gone")})}},
         "error material-not-found",
         "t/gone"},
        {"a model that no level draws",
         {map, image, {"models/m.md3", buildMd3({squareSurface("body", "t/gone")})}},
         "warning material-not-found",
         "no level draws"},
        {"a model key that the game ignores",
         {{"maps/m.bsp", levelBytesWith("{ vertexremapshader1 t/x;t/y } { classname light model x/y.md3 }")}, image}},
        {"a damaged model", {{"models/m.md3", "IDP3"}}, "error model-unreadable", "models/m.md3"},
        {"a skin that hides a surface", {model, image, {"models/m_a.skin", "body,t/a\r\nhead,nodraw\r\ntag_x,"}}},
        {"a skin that lacks a surface",
         {model, image, {"models/m_a.skin", "body,t/a"}},
         "warning skin-lacks-surface",
         "head"},
        {"a space before a skin's comma",
         {image, {"models/m_a.skin", "body ,t/a"}},
         "error material-not-found",
         "comma"},
        {"two names for one image",
         {{"shaders/s.shader", "s { { map t/a.tga } { map t/a.glow.tga blendFunc add } }"},
          image,
          {"t/a.glow.tga", red}},
         "warning image-twin",
         "t/a.glow.tga",
         Dialect::JediKnight},
        {"a damaged video", {script("videoMap a.roq"), {"video/a.roq", "junk"}}, "error video-refused", "video/a.roq"},
        {"a file that all levels share",
         {{"sound/sound.txt", ""}},
         "warning replaces-stock",
         "sound/sound.txt",
         Dialect::JediKnight},
        {"a package that is never opened",
         {{"dl_a.pk3", buildZip({image})}},
         "error package-unread",
         "dl_a.pk3",
         Dialect::JediKnight},
        {"a level in a dpk of another name",
         {{"map-x_1.dpk", buildZip({map, image})}},
         "error package-unread",
         "map-m_1.0.dpk",
         Dialect::Daemon},
        {"a skin in UTF-16", {model, image, {"models/m_a.skin", inUtf16("body,t/a")}}, "error not-text", "UTF-16"},
        {"a scene in UTF-16", {{"a.scene.toml", inUtf16("version = 1")}}, "error not-text", "UTF-16"},
        {"a Cyrillic letter in a skin",
         {model, image, {"models/m_a.skin", "body,t/\u0430\nhead,t/a"}},
         "error look-alike",
         "Cyrillic"},
        {"a typographic minus",
         {script("map t/a\ntcMod scroll \u22120.5 0"), image},
         "warning look-alike",
         "reads 0.5"},
        {"a dash in Windows-1252",
         {script("map t/a\ntcMod scroll \x96"
                 "2 0"),
          image},
         "warning look-alike",
         "reads 2"},
        {"a no-break space", {script("map\u00A0t/a"), image}, "warning look-alike", "no-break space"},
        {"a Cyrillic letter in a keyword", {script("m\u0430p t/a"), image}, "error look-alike", "Cyrillic"},
        {"typographic quotes", {script("map \u201Ct/a\u201D"), image}, "warning look-alike", "U+201C"},
        {"Russian in a comment", {script("map t/a // \u0441\u043E\u0440 \u2014 \u0434\u0430"), image}},
        {"a minus in an explicit file",
         {{"a.material.toml", "format = \"lacquer-material\"\nversion = \u22121\n"}},
         "error look-alike",
         "minus"},
        {"LZMA", {{"a.pk3", withZipField(buildZip({map}), 8, 14)}}, "error package-unreadable", "LZMA"},
        {"a password", {{"a.pk3", withZipField(buildZip({map}), 6, 1)}}, "error package-unreadable", "password"},
        {"a package in a package",
         {{"a.pk3", buildZip({{"b.pk3", ""}, {"readme.txt", ""}})}},
         "error package-wrapped",
         "b.pk3"},
        {"a path too long",
         {{"a.pk3", buildZip({{"maps/m.bsp", buildBsp(wallOf(longName.c_str()))}, {longName + ".tga", red}})}},
         "error bad-path",
         "65 bytes"},
        {"a space in a dpk",
         {{"tex-a_1.dpk", buildZip({{"textures/a b.tga", red}})}},
         "error bad-path",
         "a b.tga",
         Dialect::Daemon},
        {"a stock image replaced",
         {stock, {"z.pk3", buildZip({{"t/b.tga", solidTga({0, 0, 0, 0})}})}},
         "warning replaces-stock",
         "change: t/a. Stock levels that change: m."},
        {"an image that loses to the stock one",
         {stock, {"a.pk3", buildZip({{"t/b.tga", solidTga({0, 0, 0, 0})}})}},
         "warning replaces-stock",
         "pak0.pk3 has one too"},
        {"a stock image repeated", {stock, {"z.pk3", buildZip({{"t/b.tga", red}})}}},
        {"a stock script replaced",
         {stock, {"z.pk3", buildZip({{"scripts/stock.shader", "t/a { { map t/b rgbGen vertex } }"}})}},
         "warning replaces-stock",
         "change: t/a. Stock levels that change: m."},
    };
}

}  // namespace

class AssetCheckTest : public QObject {
    Q_OBJECT

private slots:
    void cases_data() { addCaseRows(LACQUER_CASES u"/assets"_s); }
    void cases() {
        QFETCH(QString, folder);
        QFETCH(QJsonObject, expected);
        const std::vector<Problem> problems =
            problemsOf(folder + u"/game"_s, *dialectWithId(expected[u"dialect"].toString().toStdString()));
        const std::string said = described(problems);
        bool expectsError = false;
        for (const QJsonValue one : expected[u"expect"].toArray()) {
            expectsError = expectsError || one[u"severity"] == u"error"_s;
            const QRegularExpression line{u"(?m)^%1 .*%2"_s.arg(one[u"severity"].toString(),
                                                                QRegularExpression::escape(one[u"names"].toString()))};
            QVERIFY2(line.match(QString::fromStdString(said)).hasMatch(), said.c_str());
        }
        QVERIFY2(std::ranges::any_of(problems, &Diagnostic::isError, &Problem::diagnostic) == expectsError,
                 said.c_str());
        QVERIFY2(problems.empty() == expected[u"clean"].toBool(), said.c_str());
    }

    void findsOneFault_data() {
        QTest::addColumn<std::size_t>("row");
        for (std::size_t row = 0; row < m_faults.size(); ++row)
            QTest::newRow(m_faults[row].title) << row;
    }
    void findsOneFault() {
        QFETCH(std::size_t, row);
        const Fault& fault = m_faults[row];
        const std::vector<Problem> problems = problemsOf(GameFolder{fault.files}.path(), fault.dialect);
        const std::string said = described(problems);
        QVERIFY2(problems.size() == (fault.expected.empty() ? 0 : 1), said.c_str());
        QVERIFY2(said.starts_with(fault.expected) && said.find(fault.words) != std::string::npos, said.c_str());
        for (const Problem& problem : problems)
            QCOMPARE(std::ranges::count(allChecks(), problem.diagnostic.id, &CheckInfo::id), 1);
    }

    void readsStockLevelsOnlyForInputsThatMeetThem() {
        const std::string red = solidTga({255, 0, 0, 255});
        const GameFolder base{{{"pak0.pk3", buildZip({{"maps/m.bsp", buildBsp(wallOf("t/a"))},
                                                      {"scripts/stock.shader", "t/a { { map t/b } }"},
                                                      {"t/b.tga", red}})}}};
        const auto readsThem = [&](const NamedBytes& file) {
            const GameFolder mod{{file}};
            return usesForChecks(**openGame({.inputs = {mod.path()}, .baseGames = {base.path()}})).isUsedByLevel("t/a");
        };
        QVERIFY(!readsThem({"scripts/own.shader", "own { { map t/b } }"}));
        QVERIFY(!readsThem({"t/c.tga", red}));
        QVERIFY(readsThem({"scripts/own.shader", "T/A { { map t/b } }"}));
        QVERIFY(readsThem({"scripts/own.shader", "t/b { { map t/b } }"}));
        QVERIFY(readsThem({"scripts/stock.shader", "own { { map t/b } }"}));
        QVERIFY(readsThem({"t/b.jpg", greyJpeg()}));
    }

    void theChecksumIsThatOfMd4() {
        // The digests of RFC 1320, as four little-endian words.
        QCOMPARE(levelChecksum(""), 0xE0CFD631U ^ 0x31E96AD1U ^ 0xD7593CB7U ^ 0xC089C0E0U);
        std::string digits;
        for (int i = 0; i < 8; ++i)
            digits += "1234567890";
        QCOMPARE(levelChecksum(digits), 0xDC4D3BE3U ^ 0x19F2389CU ^ 0x167B3E9CU ^ 0x3605CC4FU);
        QCOMPARE(checksumInBotFile("EAAS\5\0\0\0\xA3\xDD\x8B\x72"s), 0x1765AAA3U);
    }

    void fixMendsFilesThatAreNoScripts() {
        const GameFolder folder{{{"g/scripts/s.shader", "s\n{\n{\nm\u0430p t/a\n}\n}\n"},
                                 {"g/t/a.tga", tgaHeader(11, 1, 2, 8, 0x20) + "\x01\x10\x20"},
                                 {"g/a.skin", inUtf16("body,s")}}};
        QCOMPARE(runCliIn(folder, "check g").status, 1);
        QCOMPARE(runCliIn(folder, "check g --fix").status, 0);
        QCOMPARE(folder.read("g/scripts/s.shader"), "s\n{\n{\nmap t/a\n}\n}\n");
        QCOMPARE(folder.read("g/t/a.tga"), tgaHeader(2, 1, 2, 24) + "\x20\x20\x20\x10\x10\x10");
        QCOMPARE(folder.read("g/a.skin"), "body,s");
    }

    void printsAnnotations() {
        const GameFolder folder{
            {{"g/a,b.skin", "\nbody,t/100%"}, {"g/z.pk3", buildZip({{"maps/m.bsp", buildBsp(wallOf("t/a"))}})}}};
        const CliRun github = runCliIn(folder, "check g --format github");
        QCOMPARE(github.status, 1);
        QVERIFY2(
            github.output.starts_with("::error file=g/z.pk3,title=material-not-found::maps/m.bsp: The material t/a"),
            github.output.c_str());
        QVERIFY(
            github.output.find("\n::warning file=g/a%2Cb.skin,line=2,col=6,title=material-not-found::t/100%25 has") !=
            std::string::npos);

        const QJsonDocument sarif =
            QJsonDocument::fromJson(QByteArray::fromStdString(runCliIn(folder, "check g --format sarif").output));
        QCOMPARE(sarif[u"version"].toString(), u"2.1.0"_s);
        const QJsonValue place = sarif[u"runs"][0][u"results"][1][u"locations"][0][u"physicalLocation"];
        QCOMPARE(place[u"artifactLocation"][u"uri"].toString(), u"g/a%2Cb.skin"_s);
        QCOMPARE(place[u"region"][u"startLine"].toInt(), 2);
    }

private:
    std::vector<Fault> m_faults = faults();
};

}  // namespace lacquer

QTEST_GUILESS_MAIN(lacquer::AssetCheckTest)
#include "AssetCheckTest.moc"
