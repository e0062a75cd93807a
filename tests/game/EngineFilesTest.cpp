#include "core/assets/images/ImageFate.h"
#include "core/game/files/AssetLoading.h"
#include "core/game/files/Dependencies.h"
#include "core/game/registry/MaterialRegistry.h"
#include "core/host/OpenGame.h"
#include "core/jobs/explain/Explain.h"
#include "tests/support/assets/AssetChecks.h"
#include "tests/support/assets/Bytes.h"
#include "tests/support/assets/GameFolder.h"
#include "tests/support/assets/ImageBuilders.h"

namespace lacquer {
namespace {

GamePointer openAs(const GameFolder& folder, std::string_view engine, const QStringList& roots = {}) {
    return *openGame(
        {.inputs = roots.isEmpty() ? QStringList{folder.path()} : roots, .dialect = *dialectWithId(engine)});
}

std::string namesInUse(const Game& game) {
    std::string names;
    for (const auto& [definition, standing] : game.materials()) {
        const bool isSound = standing == Standing::Used && game.compile(definition).verdict == Verdict::Accepted;
        names += isSound ? definition.name() : "";
    }
    return names;
}

/// Each capital becomes a sound definition of that name.
std::string spelledOut(std::string_view sketch) {
    std::string text;
    for (const char c : sketch)
        text += c >= 'A' && c <= 'Z' ? c + std::string{"\n{\n{\nmap $whiteimage\n}\n}\n"} : std::string(1, c);
    return text;
}

std::string containersOf(const FileSystem& files) {
    std::string names;
    for (const std::string& container : files.containers())
        names.append(fileNameOf(container)).append(" ");
    return names;
}

std::string jpegWith(char marker, char components) {
    const std::string jpeg = greyJpeg();
    const std::size_t frame = jpeg.find("\xFF\xC0");
    return patched(patched(jpeg, frame + 1, marker), frame + 9, components);
}

std::string ddsOf(int side, std::string_view pixelFormat, std::string_view pixels) {
    std::string header = patched(patched("DDS " + std::string(124, '\0'), 12, side), 16, side);
    return header.replace(80, pixelFormat.size(), pixelFormat).append(pixels);
}

std::string dxt1Red(int side) {
    return ddsOf(side, fromHex("04000000") + "DXT1", fromHex("00f8 0000 00000000"));
}

}  // namespace

class EngineFilesTest : public QObject {
    Q_OBJECT

private slots:
    void searchOrder_data() {
        QTest::addColumn<std::string>("engine");
        QTest::addColumn<std::string>("order");
        const auto row = [](const std::string& engine, const std::string& order) {
            QTest::newRow(engine.c_str()) << engine << order;
        };
        row("q3", "mod m.pk3 base _a.pk3 sp_a.pk3 mp_a.pk3 dl_a.pk3 b.pk3dir ");
        row("et", "mod base m.pk3 _a.pk3 sp_a.pk3 mp_a.pk3 dl_a.pk3 b.pk3dir ");
        row("jk", "m.pk3 mod _a.pk3 sp_a.pk3 mp_a.pk3 base ");
        row("quake3e", "m.pk3 _a.pk3 sp_a.pk3 mp_a.pk3 dl_a.pk3 b.pk3dir mod base ");
        row("cnq3", "m.pk3 mod _a.pk3 sp_a.pk3 mp_a.pk3 dl_a.pk3 base ");
        row("rtcw", "mod m.pk3 base _a.pk3 mp_a.pk3 dl_a.pk3 ");
        row("darkplaces", "mod m.pk3 base sp_a.pk3 mp_a.pk3 dl_a.pk3 c_1.dpk b.pk3dir _a.pk3 ");
    }
    void searchOrder() {
        QFETCH(std::string, engine);
        QFETCH(std::string, order);
        const GameFolder folder{{{"base/b.pk3dir/x", ""}}};
        for (const char* name :
             {"mod/m.pk3", "base/_a.pk3", "base/sp_a.pk3", "base/mp_a.pk3", "base/dl_a.pk3", "base/c_1.dpk"})
            folder.write(name, buildZip({{"x", ""}}));
        QCOMPARE(containersOf(openFiles({folder.path("base"), folder.path("mod")}, *dialectWithId(engine))), order);
    }

    void aFaultLoses_data() {
        QTest::addColumn<std::string>("engine");
        QTest::addColumn<std::string>("script");
        QTest::addColumn<std::string>("left");
        const auto row = [](const std::string& engine, const char* title, const char* sketch, const std::string& left) {
            QTest::addRow("%s: %s", engine.c_str(), title) << engine << spelledOut(sketch) << left;
        };
        // Y and Z are in a stronger package.
        row("q3", "a stray word", "Aoops\nB", "YZ");
        row("et", "a stray word", "Aoops\nB", "A");
        row("et", "two stray words", "Atwo words\nB", "ABYZ");
        row("et", "an open brace", "Ab {\nC", "A");
        row("et", "a comment in a word", "a {\n{\nma/* */p $whiteimage\n}\n}\nB", "BYZ");
        row("et", "a comment on a word", "a {\n{\nmap $whiteimage//x\n}\n}\nB", "BYZ");
        row("et", "a backslash", "a\\b {\n{\nmap $whiteimage\n}\n}\n", "a/bYZ");
        row("q3-1.32", "an open brace", "Ab {\nC", "AY");
        row("cnq3", "an open brace", "Ab {\nC", "AYZ");
        row("quake3e", "a header", "made by me\nAB", "ABYZ");
        row("quake3e", "a header of one word", "oops\nAB", "YZ");
        row("quake3e", "two names", "a copy\n{\ncull none\n{ map $whiteimage\n}\n}\nB", "BYZ");
        row("quake3e", "words later", "Amore to come\nB", "YZ");
        row("jk", "remarks", "#\n# one two\nAb {\n# so\n{\nmap $whiteimage #why\n}\n}\n", "AbYZ");
        row("jk", "a brace in a remark", "Ab {\n# }\n{\nmap $whiteimage\n}\n}\n", "YZ");
        row("darkplaces", "a stray word", "Aoops\nBC", "AYZ");
        row("darkplaces", "tight braces", "a{\n{map $whiteimage\n}}\nB", "aBYZ");
        row("rtcw", "a name twice", "Ab b {\n{\nmap $whiteimage\n}\n}\nC", "AbCYZ");
        row("daemon", "a table", "Atable t { { 0, 1 } }\nB", "ABYZ");
    }
    void aFaultLoses() {
        QFETCH(std::string, engine);
        QFETCH(std::string, script);
        QFETCH(std::string, left);
        const std::string scripts{traitsOf(*dialectWithId(engine)).scriptFolder};
        const std::string suffix{*fileRulesOf(*dialectWithId(engine)).packageSuffixes.begin()};
        const GameFolder folder{{{"a_1" + suffix, buildZip({{scripts + "/a.shader", script}})},
                                 {"b_1" + suffix, buildZip({{scripts + "/b.shader", spelledOut("YZ")}})}}};
        QCOMPARE(namesInUse(*openAs(folder, engine)), left);
    }

    void aSharedSlotTurnsTheOrderRound() {
        const GameFolder folder{{{"scripts/a.shader", "m222 { }\nm222 { }\nm141 { }\nm141 { }\n"}}};
        const GamePointer game = openAs(folder, "et");
        QCOMPARE(game->find("m222")->line(), 1);
        QCOMPARE(game->find("m141")->line(), 4);
        QVERIFY(explainStanding(*game, game->definitionsOf("m141").at(1).definition).english().ends_with("last wins."));
    }

    void imageOrder_data() {
        QTest::addColumn<std::string>("engine");
        QTest::addColumn<std::string>("name");
        QTest::addColumn<std::string>("found");
        const auto row = [](const std::string& engine, const std::string& name, const std::string& found) {
            QTest::addRow("%s: %s", engine.c_str(), name.c_str()) << engine << name << found;
        };
        row("q3", "all", "all.tga");
        row("et", "all.tga", "all.png");
        row("et", "palette", "palette.jpg");
        row("et", "cmyk", "");
        row("jk", "all", "all.jpg");
        row("jk", "all.tga", "all.tga");
        row("jk", "odd.png", "odd.tga");
        row("jk", "wide.tga", "");
        row("quake3e", "all.bmp", "all.png");
        row("cnq3", "all", "all.jpg");
        row("cnq3", "palette.tga", "");
        row("q3-1.32", "wide.png", "");
        row("q3-1.32", "only.tga", "only.jpg");
        row("q3-1.32", "only", "");
        row("darkplaces", "all.png", "all.tga");
        row("darkplaces", "hidden", "override/hidden.tga");
        row("darkplaces", "small.tga", "dds/small.dds");
        row("daemon", "crunched", "crunched.crn");
    }
    void imageOrder() {
        QFETCH(std::string, engine);
        QFETCH(std::string, name);
        QFETCH(std::string, found);
        const std::string tga = solidTga({1, 2, 3, 255});
        const GameFolder folder{{{"all.tga", tga},
                                 {"all.jpg", greyJpeg()},
                                 {"all.png", buildPng(1, 8, 2, {"xyz"})},
                                 {"palette.tga", tgaHeader(1, 1, 1, 8) + "x"},
                                 {"palette.jpg", greyJpeg()},
                                 {"cmyk.jpg", jpegWith('\xC0', 4)},
                                 {"odd.png", buildPng(3, 8, 2, {"xyzxyzxyz"})},
                                 {"odd.tga", tga},
                                 {"wide.tga", solidTga({1, 2, 3, 255}, 6)},
                                 {"wide.jpg", greyJpeg()},
                                 {"only.jpg", greyJpeg()},
                                 {"hidden.tga", tga},
                                 {"override/hidden.tga", tga},
                                 {"dds/small.dds", dxt1Red(4)},
                                 {"crunched.crn", "Hx"}}};
        QCOMPARE(openAs(folder, engine)->compileOptions().findImage(name).value_or(""), found);
    }

    void aHeaderTellsTheFate() {
        const auto fate = [](const char* engine, const std::string& bytes, const char* path) {
            return imageFate(bytes, path, fileRulesOf(*dialectWithId(engine)).images);
        };
        QVERIFY(fate("q3", tgaHeader(2, 4, 4, 24, 0x20), "a.tga").isUpsideDown);
        QVERIFY(!fate("et", tgaHeader(10, 4, 4, 24, 0x20), "a.tga").isUpsideDown);
        QCOMPARE(fate("jk", tgaHeader(10, 4, 4, 24, 0x20), "a.tga").refusal, ImageRefusal::EndsLevel);
        QCOMPARE(fate("jk", jpegWith('\xC0', 4), "a.jpg").refusal, ImageRefusal::Crashes);
        QCOMPARE(fate("jk", jpegWith('\xC2', 1), "a.jpg").refusal, ImageRefusal::None);
        QCOMPARE(fate("q3-1.32", jpegWith('\xC2', 1), "a.jpg").refusal, ImageRefusal::Crashes);
        QCOMPARE(fate("et", buildPcx(1, 1, "x"), "a.pcx").refusal, ImageRefusal::Crashes);
        QCOMPARE(fate("daemon", dxt1Red(12), "a.dds").refusal, ImageRefusal::NoImage);
        QVERIFY(fate("q3", greyJpeg().substr(0, 12), "a.jpg").needsMoreBytes);
        QCOMPARE(fate("q3", tgaHeader(2, 100, 4, 24), "a.tga").usedWidth, 64);
        QCOMPARE(fate("cnq3", tgaHeader(2, 100, 4, 24), "a.tga").usedWidth, 128);
        QCOMPARE(fate("darkplaces", tgaHeader(2, 100, 4, 24), "a.tga").usedWidth, 100);
        QCOMPARE(fate("quake3e", tgaHeader(2, 100, 4, 24), "maps/m/lm_0000.tga").usedWidth, 100);
        QCOMPARE(fate("quake3e", tgaHeader(2, 4096, 4, 24), "a.tga").usedHeight, 2);
    }

    void decodesTheLaterFormats() {
        const auto firstPixel = [](const std::string& bytes, const char* name) {
            const auto image = decodeImage(bytes, name, fileRulesOf(*dialectWithId("darkplaces")).images);
            return image ? QByteArray{reinterpret_cast<const char*>(image->rgba.data()), 4}.toHex().toStdString()
                         : image.failure().message.english();
        };
        QCOMPARE(firstPixel(tgaHeader(2, 1, 2, 24, 0x20) + fromHex("010203 040506"), "a.tga"), "030201ff");
        QCOMPARE(firstPixel(tgaHeader(11, 2, 1, 8) + fromHex("81 07"), "a.tga"), "070707ff");
        QCOMPARE(
            firstPixel(tgaHeader(1, 1, 1, 8).replace(1, 7, fromHex("01 01 0000 0200 18")) + fromHex("000000 010203 01"),
                       "a.tga"),
            "030201ff");
        QCOMPARE(firstPixel(fromHex("01000000 01000000 00000000 01020304"), "a.ftx"), "01020304");
        QCOMPARE(firstPixel(dxt1Red(4), "a.dds"), "ff0000ff");
        QCOMPARE(firstPixel(ddsOf(1, fromHex("41000000 00000000 20000000 0000ff00 00ff0000 ff000000 000000ff"),
                                  fromHex("01020304")),
                            "a.dds"),
                 "03020104");
        QCOMPARE(firstPixel(fromHex("5249464620000000574542505650384c140000002f00000000075081540820000a9afec78888fe07"),
                            "a.webp"),
                 "010203ff");
        VERIFY_FAILS_WITH(decodeImage(dxt1Red(8), "a.dds"), "cut short");
        VERIFY_FAILS_WITH(decodeImage(dxt1Red(16384), "a.dds"), "the limit is 8192");
        VERIFY_FAILS_WITH(decodeImage("Hx", "a.crn"), "the format CRN, but Lacquer cannot decode it");
    }

    void anUnusableImageIsNotCalledMissing() {
        const GameFolder folder{{{"wide.tga", solidTga({1, 2, 3, 255}, 6)}, {"new.webp", "x"}}};
        const auto complaint = [&](const char* name) {
            return openAs(folder, "jk")->resolve(name, Usage::Model).compiled.diagnostics.at(0).message.english();
        };
        QVERIFY(complaint("wide").starts_with("Jedi Academy cannot use wide.tga. It is 6×4 pixels"));
        QVERIFY(complaint("new").starts_with("Jedi Academy does not read the format of new.webp."));
    }

    void twoNamesMayShareTheFirstImage() {
        const std::string script = "a { { map x } }\nb { { map x.tga } }\nc { { map x.blend.tga } }\n";
        const std::string tga = solidTga({1, 2, 3, 255});
        const GameFolder folder{{{"scripts/a.shader", script},
                                 {"shaders/a.shader", script},
                                 {"x.tga", tga},
                                 {"x.blend.tga", tga},
                                 {"x.png", buildPng(1, 8, 2, {"xyz"})}}};
        const auto filesDrawn = [&](const char* engine) {
            CompileCache cache{openAs(folder, engine), {}};
            MaterialRegistry registry{cache};
            std::string paths;
            for (const char* name : {"a", "b", "c"}) {
                const Material& material = registry.materialOf(registry.request(name, Usage::Model).instance).material;
                paths += std::get<FileImage>(material.stages.at(0).image).path + ' ';
            }
            return paths;
        };
        QCOMPARE(filesDrawn("q3"), "x.tga x.tga x.blend.tga ");
        QCOMPARE(filesDrawn("quake3e"), "x.png x.png x.blend.tga ");
        QCOMPARE(filesDrawn("jk"), "x.png x.png x.png ");
    }

    void aLoadedImageAnswersForANameWithoutAFile() {
        const GameFolder folder{{{"shaders/a.shader", "a { { map x.tga } }\nb { { map x.gone.tga } }\n"
                                                      "c { { map x.tga } { map x.gone.tga } { map x.lost.tga } }\n"},
                                 {"x.tga", solidTga({1, 2, 3, 255})}}};
        const auto isLastDrawn = [&](std::initializer_list<const char*> names) {
            CompileCache cache{openAs(folder, "jk"), {}};
            MaterialRegistry registry{cache};
            int instance = 0;
            for (const char* name : names)
                instance = registry.request(name, Usage::Model).instance;
            return instance != MaterialRegistry::defaultInstance;
        };
        QVERIFY(!isLastDrawn({"b"}));
        QVERIFY(isLastDrawn({"a", "b"}));
        QVERIFY(isLastDrawn({"c"}));
    }

    void darkPlacesTakesAJpegsAlphaFromASecondFile() {
        const GameFolder folder{{{"textures/a.jpg", greyJpeg()}, {"textures/a_alpha.jpg", greyJpeg()}}};
        const auto pixelIn = [&](const char* engine) {
            return loadImage(*openAs(folder, engine)->files(), "textures/a")->image.rgba;
        };
        QCOMPARE(pixelIn("q3")[3], 255);
        QVERIFY(pixelIn("q3")[0] != 255);
        QCOMPARE(pixelIn("darkplaces")[3], pixelIn("q3")[0]);
        QVERIFY(
            openAs(folder, "darkplaces")->resolve("textures/a", Usage::Model).compiled.material.stages.at(0).blend ==
            alphaBlend);
    }

    void versionsCompareAsDaemonDoes() {
        const std::vector<std::string_view> rising{"0.9", "1.2~rc1", "1.2", "1.2a", "1.2+b", "1.10", "src"};
        for (std::size_t i = 0; i < rising.size(); ++i) {
            for (std::size_t j = 0; j < rising.size(); ++j)
                QVERIFY(compareVersions(rising[i], rising[j]) == (i <=> j));
        }
        QCOMPARE(versionedNameOf("tex-a_1.0_0123abcd.dpk")->version, "1.0");
        QVERIFY(!versionedNameOf("plain.dpk") && !versionedNameOf("a_1_b.dpk") && !versionedNameOf("a_1.pk3"));
        VERIFY_FAILS_WITH(parseDependencies("a\r\n# b c\r\n", "DEPS"), "line 2 of DEPS");
    }

    void daemonLoadsWhatIsNeeded() {
        const std::string tga = solidTga({1, 2, 3, 255});
        const GameFolder folder{
            {{"pkg/unvanquished_0.10.dpk",
              buildZip(
                  {{"DEPS", "unvanquished 0.9\r\nres\r\n"}, {"DELETED", "unvanquished old.tga\n"}, {"a.tga", tga}})},
             {"pkg/unvanquished_0.9.dpk", buildZip({{"old.tga", tga}, {"a.png", ""}, {"a b.tga", tga}})},
             {"pkg/res_1.dpk", buildZip({{"x", ""}})},
             {"pkg/res_2.dpk", buildZip({{"DEPS", "unvanquished"}})},
             {"pkg/sets/tex_1.dpk", buildZip({{"x", ""}})},
             {"pkg/unused_1.dpk", buildZip({{"x", ""}})},
             {"pkg/loose.tga", tga},
             {"pkg/map-a_src.dpkdir/DEPS", "sets/tex\ngone 1.0\n"}}};
        const GamePointer level = openAs(folder, "daemon", {folder.path("pkg"), folder.path("pkg/map-a_src.dpkdir")});
        const FileSystem& files = *level->files();
        const std::string game = "unvanquished_0.10.dpk unvanquished_0.9.dpk res_2.dpk map-a_src.dpkdir tex_1.dpk ";
        QCOMPARE(containersOf(files), game);
        VERIFY_FAILS_WITH(Result<>{level->problems().at(0)}, "needs the package gone 1.0");
        QCOMPARE(files.findImage("a")->path, "a.tga");
        QVERIFY(!files.find("old.tga") && !files.find("a b.tga") && !files.find("loose.tga"));
        QCOMPARE(containersOf(*openAs(folder, "daemon", {folder.path("pkg")})->files()), game + "unused_1.dpk ");
    }
};

}  // namespace lacquer

QTEST_GUILESS_MAIN(lacquer::EngineFilesTest)
#include "EngineFilesTest.moc"
#include "core/script/DialectFiles.h"
