#include "core/host/DiskFile.h"
#include "core/host/InstalledGames.h"
#include "renderer/scenes/SceneFile.h"
#include "tests/widgets/ViewFixture.h"
#include "widgets/common/Theme.h"
#include "widgets/files/Opener.h"
#include "widgets/session/GamePreferences.h"
#include "widgets/shell/WindowCommands.h"

#include <QCborValue>
#include <QComboBox>
#include <QCryptographicHash>
#include <QDir>
#include <QDockWidget>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

constexpr QStringView releasedSample = u"/tmp/lacquer-fixture/share/lacquer/sample";
constexpr QStringView releasedMod = u"/tmp/lacquer-fixture/home/Documents/mymod";

QString releasedPath(const QString& name) {
    return QStringLiteral(LACQUER_FIXTURES "/0.1.0/") + name;
}

std::string releasedFile(const QString& name) {
    return *readDiskFile(releasedPath(name), limits::fileBytes);
}

/// The window as the user of the release finds it after upgrading, with the fixture's game as the mod folder.
class UpgradeFixture : public ViewFixture {
public:
    UpgradeFixture() {
        destroyWindow();
        for (const QString& name : {u"scripts/sample.shader"_s, u"scenes/untitled.scene.toml"_s})
            write(name, releasedFile(u"mymod/"_s + name));
        write(u"../old.ini"_s, releasedFile(u"lacquer.ini"_s));
        const QSettings old{path(u"../old.ini"_s), QSettings::IniFormat};
        for (const QString& key : old.allKeys())
            settings().setValue(movedKey(key), moved(old.value(key)));

        const QString recovery = u"recovery/"_s + QDir{releasedPath(u"recovery"_s)}.entryList(QDir::Files).first();
        m_recovered = moved(QCborValue::fromCbor(QByteArray::fromStdString(releasedFile(recovery))).toVariant());
        write(u"../settings/"_s + recovery, QCborValue::fromVariant(m_recovered).toCbor().toStdString());
        applyStoredTheme(settings());
        window().start({});
        waitUntilIdle();
    }

    QVariantList unsavedDocuments() const { return m_recovered.toMap()[u"documents"_s].toList(); }

private:
    /// A game's preferences are filed under the hash of its folder.
    QString movedKey(QString key) const {
        const auto hash = [](QStringView folder) {
            return QString::fromLatin1(QCryptographicHash::hash(folder.toUtf8(), QCryptographicHash::Sha1).toHex());
        };
        return key.replace(hash(releasedSample), hash(sampleGameFolder())).replace(hash(releasedMod), hash(path()));
    }

    QVariant moved(const QVariant& value) const {
        if (value.typeId() == QMetaType::QString)
            return value.toString()
                .replace(releasedSample.toString(), sampleGameFolder())
                .replace(releasedMod.toString(), path());
        const auto movedEntries = [this](auto container) {
            for (QVariant& entry : container)
                entry = moved(entry);
            return QVariant{container};
        };
        if (value.typeId() == QMetaType::QVariantMap)
            return movedEntries(value.toMap());
        if (value.typeId() == QMetaType::QStringList)
            return movedEntries(value.toList()).toStringList();
        return value.typeId() == QMetaType::QVariantList ? movedEntries(value.toList()) : value;
    }

    QVariant m_recovered;
};

}  // namespace

class ReleasedFilesTest : public QObject {
    Q_OBJECT

private slots:
    void explicitMaterialsLoseNothing() {
        for (const auto& [name, count] : {std::pair{u"sample"_s, 21}, std::pair{u"every-kind"_s, 8}}) {
            const std::string text = releasedFile(u"materials/%1.material.toml"_s.arg(name));
            const ExplicitFile file = readExplicit(text);
            QVERIFY(file.diagnostics.empty());
            QCOMPARE(std::ssize(file.definitions), count);
            MaterialFile content{.closingComments = file.closingComments};
            for (const ExplicitDefinition& definition : file.definitions)
                content.materials.push_back(definition.content);
            QVERIFY(writeExplicit(content) == text);
        }
    }

    void aSceneLosesNothing() {
        const std::string text = releasedFile(u"mymod/scenes/untitled.scene.toml"_s);
        const SceneReading reading = readScene(text);
        QVERIFY(reading.document);
        QCOMPARE(reading.document->objects.size(), 7U);
        QVERIFY(writeScene(*reading.document) == text);
    }

    void settingsComeBack() {
        UpgradeFixture f;
        const GameOptions& game = f.workspace().options();
        QCOMPARE(game.inputs, QStringList{f.path()});
        QCOMPARE(game.baseGames, QStringList{sampleGameFolder()});
        QCOMPARE(f.workspace().selection().name(), "textures/sample/terrain");
        QCOMPARE(f.workspace().documents().size(), 2U);
        QVERIFY(f.workspace().settings() == PlayerSettings({.overbrightBits = 0, .vertexLighting = true}));
        const GamePreferences preferences = loadGamePreferences(f.settings(), game);
        QCOMPARE(preferences.disabledChecks, QStringList{u"too-many-tcmods"_s});
        QCOMPARE(preferences.baseGames, game.baseGames);
        QCOMPARE(loadGamePreferences(f.settings(), {.inputs = {sampleGameFolder()}}).modFolder, f.path());
        QVERIFY(currentTheme() == ThemeMode::Light);
        QVERIFY(f.find<QAction>("browserGrid").isChecked() && f.find<QAction>("wrapLines").isChecked());
        QCOMPARE(f.find<QComboBox>("costTarget").currentData().toString(), u"gl2");
        // Of the many tabs under the viewport, the first stays open.
        for (const QDockWidget* dock : f.window().findChildren<QDockWidget*>())
            QCOMPARE(dock->isVisible(),
                     (QStringList{u"browser"_s, u"stages"_s, u"text"_s, u"properties"_s}.contains(dock->objectName())));
        f.window().showPanel(PanelId::Cost);
        QVERIFY(f.find<QComboBox>("costTarget").isVisible() && !f.find<QDockWidget>("properties").isVisible());
    }

    void anUnsavedSceneComesBackFromTheSettingsAndOutlivesAnotherCrash() {
        UpgradeFixture f;
        const auto isTheUnsavedScene = [&] {
            const SceneEditor& editor = f.state().editor();
            return f.workspace().scene()->isModified() && editor.document().objects.size() == 8 &&
                   editor.document().bloom.enabled;
        };
        QVERIFY(isTheUnsavedScene() && f.state().inScene());
        f.trigger("discardUnsaved");
        QVERIFY(eventually([&] { return !f.settings().contains("scene/modified"); }));
        f.destroyWindow();
        f.window().start({});
        f.waitUntilIdle();
        f.trigger("restoreUnsaved");
        QVERIFY(isTheUnsavedScene());
        f.trigger("saveAll");
        QCOMPARE(readScene(f.read(u"scenes/untitled.scene.toml"_s)).document->objects.size(), 8U);
    }

    void unsavedTextComesBack() {
        UpgradeFixture f;
        QVERIFY(f.find<Banner>("recovery").text().contains(u"sample.shader, scenery.shader"));
        f.trigger("restoreUnsaved");
        f.waitUntilIdle();
        QCOMPARE(f.unsavedDocuments().size(), 2);
        for (const QVariant& value : f.unsavedDocuments()) {
            const QVariantMap entry = value.toMap();
            const Document* document = f.workspace().findDocument(
                (entry[u"container"_s].toString() + u'/' + entry[u"path"_s].toString()).toStdString());
            QVERIFY(document != nullptr && document->isModified());
            QVERIFY(document->bytes() == entry[u"bytes"_s].toByteArray().toStdString());
        }
    }
};

}  // namespace lacquer

LACQUER_WINDOW_TEST_MAIN(lacquer::ReleasedFilesTest)
#include "ReleasedFilesTest.moc"
