// The models of Enemy Territory and Jedi Academy. tests/engine/recorded holds their pictures against the engines'.

#include "core/assets/Limits.h"
#include "core/game/files/AssetLoading.h"
#include "core/host/DiskFile.h"
#include "core/host/OpenGame.h"
#include "tests/support/assets/AssetChecks.h"
#include "tests/support/assets/Bytes.h"
#include "tests/support/assets/GameFolder.h"

namespace lacquer {
namespace {

std::string recordedFile(const char* path) {
    return *readDiskFile(QStringLiteral(LACQUER_RECORDED "/") + QLatin1String{path}, limits::mebibyte);
}

std::string packedDoll() {
    return recordedFile("et/models/game/models/doll.mdc");
}

std::string ghoul2Doll() {
    return recordedFile("jk/ghoul2/game/models/players/doll/model.glm");
}

std::string dollSkeleton() {
    return recordedFile("jk/ghoul2/game/models/players/doll/doll.gla");
}

}  // namespace

class EngineModelTest : public QObject {
    Q_OBJECT

private slots:
    void unpacksMdcFrames() {
        const Model model = *parseModel(packedDoll(), "A.MDC");
        QCOMPARE(model.frameCount(), 4);
        const ModelSurface& surface = model.surfaces.at(0);
        QCOMPARE(surface.positions.size(), 4 * surface.vertexCount());
        COMPARE_VECTOR(surface.positions[0], "0 0 6");
        // The stored offsets are 157, 218 and 127, in twentieths from 127.
        COMPARE_VECTOR(surface.positions[surface.vertexCount()], "1.5 4.55 6");
    }

    void eachEngineTriesItsOwnFormats() {
        const GameFolder folder{{{"a.mdc", packedDoll()}}};
        QCOMPARE(loadModel(openFiles({folder.path()}, Dialect::EnemyTerritory), "a.md3")->name, "a.mdc");
        VERIFY_FAILS_WITH(loadModel(openFiles({folder.path()}), "a.md3"), "no model a.md3");
    }

    void ghoul2FindsItsSkeletonAndAnimations() {
        const GameFolder folder{
            {{"a.glm", ghoul2Doll()},
             {"models/players/doll/doll.gla", dollSkeleton()},
             {"models/players/doll/animation.cfg",
              "\xEF\xBB\xBF// name\r\nBOTH_RUN1 0 1 0 -20\r\nTOO_LONG 0 999 0 20\r\nboth_stand1\t0\t1\t-1\t10\r\n"}}};
        const Result<Model> model = loadModel(openFiles({folder.path()}, Dialect::JediKnight), "a.glm");
        VERIFY_SUCCEEDS(model);
        QCOMPARE(model->joints.size(), 3U);
        QCOMPARE(model->animations.size(), 2U);
        QCOMPARE(model->animations[0].name, "both_stand1");
        QCOMPARE(model->animations[1].framesPerSecond, 20.0F);
    }

    void aMissingSkeletonIsNamed() {
        const GameFolder folder{{{"a.glm", ghoul2Doll()}}};
        VERIFY_FAILS_WITH(loadModel(openFiles({folder.path()}, Dialect::JediKnight), "a.glm"), "doll/doll.gla");
    }

    void refusesDamage() {
        const Model doll = *parseGlm(ghoul2Doll(), "a.glm");
        VERIFY_FAILS_WITH(parseMdc(patched(packedDoll(), 4, 3), "a.mdc"), "version 3");
        VERIFY_FAILS_WITH(parseMdc(patched(packedDoll(), 84, -1), "a.mdc"), "the limit is 1024");
        VERIFY_FAILS_WITH(parseGlm(patched(ghoul2Doll(), 152, 5000), "a.glm"), "the limit is 1024");
        VERIFY_FAILS_WITH(withSkeleton(doll, patched(dollSkeleton(), 84, 300), "a.gla"), "the limit is 256");
        VERIFY_FAILS_WITH(withSkeleton(doll, patched(dollSkeleton(), 76, 0), "a.gla"), "no frames");
        QVERIFY(countRefusedDamage(packedDoll(), [](const auto& file) { return bool{parseMdc(file, "a")}; }) > 290);
        QVERIFY(countRefusedDamage(ghoul2Doll(), [](const auto& file) { return bool{parseGlm(file, "a")}; }) > 100);
        const auto dresses = [&](const auto& file) { return bool{withSkeleton(doll, file, "a")}; };
        QVERIFY(countRefusedDamage(dollSkeleton(), dresses) > 290);
    }
};

}  // namespace lacquer

QTEST_GUILESS_MAIN(lacquer::EngineModelTest)
#include "EngineModelTest.moc"
