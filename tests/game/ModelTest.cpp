#include "core/assets/models/Player.h"
#include "core/game/files/AssetLoading.h"
#include "core/game/files/FileSystem.h"
#include "core/host/OpenGame.h"
#include "tests/support/assets/AssetChecks.h"
#include "tests/support/assets/Bytes.h"
#include "tests/support/assets/GameFolder.h"
#include "tests/support/assets/ModelBuilders.h"

namespace lacquer {
namespace {

/// The position and normal of the square's corner that starts at (0, -16, 16).
QString posedCorner(const Model& model, FrameBlend blend) {
    std::array<glm::vec3, 4> positions{};
    std::array<glm::vec3, 4> normals{};
    poseSurface(model, model.surfaces.at(0), blend, skinningMatrices(model, blend), positions, normals);
    return describeVector(positions[0]) + QStringLiteral(", ") + describeVector(normals[0]);
}

std::string movingMd3() {
    return buildMd3({squareSurface("H_Head_1", "face.tga", 16, {{0, 0, 0}, {8, 0, 0}})},
                    {{"tag_a", {{{0, 0, 10}}, {{0, 0, 20}, axesFromAngles({0, 90, 0})}}}});
}

/// A root that turns a quarter about Z, and a child 10 along X that doubles in size.
std::string jointedIqm(glm::vec4 weights = {1, 0, 0, 0}) {
    ModelSurface square = squareSurface("Body_1", "skin");
    square.joints.assign(4, {1, 0, 0, 99});
    square.weights.assign(4, weights);
    const JointPose turned{.rotation = glm::angleAxis(glm::radians(90.0f), glm::vec3{0, 0, 1})};
    const JointPose child{.translation = {10, 0, 0}};
    return buildIqm({square}, {{"root", -1, {}, {{}, turned, {}}},
                               {"hand", 0, child, {child, child, {.translation = {10, 0, 0}, .scale = glm::vec3{2}}}}});
}

}  // namespace

class ModelTest : public QObject {
    Q_OBJECT

private slots:
    void blendsMd3FramesAndTags() {
        const Model model = *parseMd3(movingMd3(), "a.md3");
        QCOMPARE(model.surfaces.at(0).name, "h_head");
        QCOMPARE(model.surfaces[0].materials.at(0), "face.tga");
        QCOMPARE(posedCorner(model, {1, 1}), u"8 -16 16, 1 0 0");
        QCOMPARE(posedCorner(model, {1, 0, 0.25f}), u"6 -16 16, 1 0 0");
        QCOMPARE(posedCorner(model, {1, 2, 0.25f}), u"0 -16 16, 1 0 0");
        COMPARE_VECTOR(findTag(model, "tag_a", {1, 0, 0.5f})->toParent({1, 0, 0}), "0.71 0.71 15");
        COMPARE_VECTOR(findTag(model, "tag_a", {9, 9})->origin, "0 0 20");
        QVERIFY(!findTag(model, "TAG_A", {}));
    }

    void normalsComeFromTheEnginesSineTable() { QVERIFY(std::abs(unpackDirection(64, 0).z + 0.003071f) < 1e-6f); }

    void skinsIqmVertices() {
        const Model model = *parseIqm(jointedIqm(), "a.iqm");
        QCOMPARE(model.surfaces.at(0).name, "body_1");
        QCOMPARE(posedCorner(model, {}), u"0 -16 16, 1 0 0");
        QCOMPARE(posedCorner(model, {1, 1}), u"16 0 16, 0 1 0");
        QCOMPARE(posedCorner(model, {1, 0, 0.5f}), u"11.31 -11.31 16, 0.71 0.71 0");
        // Normals are not made unit again.
        QCOMPARE(posedCorner(model, {2, 2}), u"-10 -32 32, 4 0 0");
        COMPARE_VECTOR(findTag(model, "hand", {1, 1})->origin, "0 10 0");
        QCOMPARE(model.animations.at(0).frameCount, 3);
    }

    void iqmWeightsEndAtTheFirstZero() {
        QCOMPARE(posedCorner(*parseIqm(jointedIqm({0.5f, 0.5f, 0, 1}), "a.iqm"), {2, 2}), u"-5 -24 24, 2.25 0 0");
        QCOMPARE(posedCorner(*parseIqm(jointedIqm({0, 1, 0, 0}), "a.iqm"), {1, 1}), u"0 -16 16, 1 0 0");
        QCOMPARE(posedCorner(*parseIqm(buildIqm({squareSurface("a", "b")}), "a.iqm"), {5, 5}), u"0 -16 16, 1 0 0");
    }

    void jointsScaleAfterTheyRotate() {
        const JointPose pose{.rotation = glm::angleAxis(glm::radians(90.0f), glm::vec3{0, 0, 1}), .scale = {1, 3, 1}};
        COMPARE_VECTOR((matrixOf(pose) * glm::vec4{1, 0, 0, 1}), "0 3 0 1");
    }

    void refusesDamage() {
        const std::string md3 = movingMd3();
        VERIFY_FAILS_WITH(parseMd3(md3.substr(0, md3.size() - 1), "a.md3"), "Cannot read a.md3. It is cut short");
        VERIFY_FAILS_WITH(parseMd3(patched(md3, 4, 14), "a.md3"), "version 14");
        VERIFY_FAILS_WITH(parseMd3(patched(md3, 76, 0), "a.md3"), "no frames");
        VERIFY_FAILS_WITH(parseMd3(patched(md3, 84, -1), "a.md3"), "the limit is 1024");
        ModelSurface surface = squareSurface("big", "a");
        surface.indices.back() = 4;
        VERIFY_FAILS_WITH(parseMd3(buildMd3({surface}), "a.md3"), "number 4 of");
        VERIFY_FAILS_WITH(parseIqm(buildIqm({surface}), "a.iqm"), "number 4 of");
        surface.indices.resize(6000);
        VERIFY_FAILS_WITH(parseMd3(buildMd3({surface}), "a.md3"), "2000 triangles");
        VERIFY_FAILS_WITH(parseIqm(jointedIqm({1, 1, 1, 1}), "a.iqm"), R"(number 99 of "joints")");
        VERIFY_FAILS_WITH(parseIqm(patched(jointedIqm(), 76, 1), "a.iqm"), "1 poses for 2 joints");
        VERIFY_FAILS_WITH(parseIqm(patched(jointedIqm(), 92, 1 << 30), "a.iqm"), "the limit is");
        QVERIFY(countRefusedDamage(md3, [](const std::string& file) { return bool{parseMd3(file, "a")}; }) > 300);
        QVERIFY(countRefusedDamage(jointedIqm(), [](const std::string& file) { return bool{parseIqm(file, "a")}; }) >
                300);
    }

    void triesOtherExtensionsAndLevelsOfDetail() {
        const GameFolder folder{{{"a.md3", movingMd3()},
                                 {"a_1.md3", movingMd3()},
                                 {"a.iqm", jointedIqm()},
                                 {"b.iqm", "junk"},
                                 {"b.md3", movingMd3()},
                                 {"c.md3", "junk"}}};
        const FileSystem files = openFiles({folder.path()});
        QCOMPARE(loadModel(files, "a")->name, "a.iqm");
        QCOMPARE(loadModel(files, "a.md3")->coarser.size(), 1U);
        QCOMPARE(loadModel(files, "b.iqm")->name, "b.md3");
        VERIFY_FAILS_WITH(loadModel(files, "c"), "c.md3");
    }

    void readsSkins_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char* title, const char* text, const char* expected) {
            QTest::newRow(title) << QByteArray{text} << QByteArray{expected};
        };
        row("usual", "\xEF\xBB\xBFU_Torso_1,a/B.tga\r\ntag_head,\r\nb, c", "u_torso_1=a/B.tga b=c ");
        row("comments and quotes", "// x,y\n/* z */ \"a b\" \"c d\"", "a b=c d ");
        row("a material is taken from the next line", "a,\nb,c", "a=b ,c= ");
        row("open quote", "a,\"b", "a=b ");
    }
    void readsSkins() {
        QFETCH(QByteArray, text);
        std::string entries;
        for (const Skin::Entry& entry : parseSkin(text.toStdString()).entries)
            entries += entry.surface + '=' + entry.material + ' ';
        QTEST(QByteArray::fromStdString(entries), "expected");
    }

    void assemblesAPlayer() {
        const std::vector<glm::vec3> still(2, glm::vec3{0});
        const Placement waist{{0, 0, 20}, axesFromAngles({0, 90, 0})};
        std::string animations = "sex f\nheadoffset 1 2 3\n";
        for (int row = 0; row < 25; ++row)
            animations += std::string{row == 22 ? "8" : row >= 13 ? "7" : "0"} + " 1 0 10 // ROW\r\n";
        const GameFolder folder{
            {{"p/lower.md3", buildMd3({squareSurface("l", "", 1, still)}, {{"tag_torso", {{}, waist}}})},
             {"p/upper.md3", buildMd3({squareSurface("u", "")}, {{"tag_head", {{{5, 0, 10}}}}})},
             {"p/head.md3", buildMd3({squareSurface("h", "")})},
             {"p/head_red.skin", "h,face"},
             {"p/animation.cfg", animations}}};
        const Result<Player> player = loadPlayer(openFiles({folder.path()}), "p", "red");
        VERIFY_SUCCEEDS(player);
        QCOMPARE(player->parts[2].skin->find("h")->material, "face");
        QVERIFY(!player->parts[0].skin);
        COMPARE_VECTOR(posePlayer(*player, 3)[2].placement.origin, "0 5 30");
        QCOMPARE(player->animations.at(15).name, "LEGS_RUN");
        COMPARE_VECTOR(posePlayer(*player, player->animations[15], 3)[2].placement.origin, "5 0 10");
    }
};

}  // namespace lacquer

QTEST_GUILESS_MAIN(lacquer::ModelTest)
#include "ModelTest.moc"
