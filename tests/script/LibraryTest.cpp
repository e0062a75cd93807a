#include "include/lacquer/Script.h"

#include <QTest>

using namespace lacquer;

namespace {

/// The names that were loaded, then each problem.
QString summaryOf(const LoadedMaterials& loaded) {
    std::string text;
    for (const Material& material : loaded.materials)
        text += material.name + ' ';
    for (const LoadProblem& problem : loaded.problems) {
        text += (problem.isError ? "error " : "warning ") + std::to_string(problem.line) + ':' +
                std::to_string(problem.column) + ' ' + problem.id + ' ';
    }
    return QString::fromStdString(text).trimmed();
}

std::optional<std::string> onlyWall(std::string_view name) {
    return name.starts_with("wall") ? std::optional<std::string>{"wall.jpg"} : std::nullopt;
}

}  // namespace

/// The headers that an engine sees.
class LibraryTest : public QObject {
    Q_OBJECT

private slots:
    void loadsWhatTheGameAccepts_data() {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("summary");
        const auto row = [](const char* name, const char* script, const char* summary) {
            QTest::newRow(name) << QByteArray{script} << QString::fromUtf8(summary);
        };
        row("empty", "", "");
        row("sound", "a {\r\n{\r\nmap wall.tga\r\n}\r\n}", "a");
        row("rejected", "a {\n  colour red\n}\nb {\n{\nmap wall\n}\n}", "b error 2:3 unknown-keyword");
        row("missing image", "a {\n{\nmap gone\n}\n}", "a warning 3:5 image-not-found");
        row("defined twice", "a {\n{\nmap wall\n}\n}\nA {\n{\nmap wall\n}\n}", "a");
    }

    void loadsWhatTheGameAccepts() {
        QFETCH(QByteArray, script);
        QFETCH(QString, summary);
        QCOMPARE(summaryOf(loadScript(script.toStdString(), {.findImage = onlyWall})), summary);
    }

    void aSkippedFileGivesNoMaterials() {
        const LoadedMaterials loaded = loadScript("a {\n{\nmap wall\n}\n}\nb {\n{\nmap wall\n}\n");
        QVERIFY(loaded.materials.empty());
        QVERIFY(std::ranges::any_of(loaded.problems, &LoadProblem::isError));
    }

    void optionsReachTheCompiler() {
        const std::string script = "a {\n{\nmap wall.tga\n}\n{\nmap wall.tga\nblendFunc blend\ndetail\n}\n}";
        QCOMPARE(loadScript(script).materials.at(0).stages.size(), 2U);
        const Material plain = loadScript(script, {.findImage = onlyWall, .detailStages = false}).materials.at(0);
        QCOMPARE(plain.stages.size(), 1U);
        QCOMPARE(std::get<FileImage>(plain.stages[0].image).path, "wall.jpg");

        QVERIFY(loadScript("a {\nimplicitMap wall\n}").materials.empty());
        QCOMPARE(loadScript("a {\nimplicitMap wall\n}", {.dialect = "et"}).materials.size(), 1U);
        QCOMPARE(summaryOf(loadScript("", {.dialect = "doom"})), u"error 1:1 unknown-dialect");
    }

    void anImageNeedsNoScript() {
        const ScriptOptions options{.findImage = onlyWall, .usage = Usage::Model};
        QVERIFY(loadUnscripted("wall.tga", options).materials.at(0).stages.at(0).color.base == ColorBase::Lighting);
        QCOMPARE(summaryOf(loadUnscripted("gone", options)), u"error 1:1 image-not-found");
    }

    void savedMaterialsLoadAgain() {
        const std::vector<Material> materials =
            loadScript("a {\n{\nmap wall\ntcMod scroll 0.1 0\n}\n}\nb {\ncull none\n{\nmap wall\n}\n}").materials;
        QCOMPARE(materials.size(), 2U);
        const QString text = QString::fromStdString(saveExplicit(materials));
        QVERIFY(loadExplicit(text.toStdString()).materials == materials);

        const auto loadWith = [&](QStringView before, QStringView after) {
            return loadExplicit(QString{text}.replace(before.toString(), after.toString()).toStdString());
        };
        QVERIFY(loadWith(u"cull = \"none\"", u"cull = 3").materials == std::vector{materials[0]});
        const LoadedMaterials newer = loadWith(u"version = 1", u"version = 2");
        QVERIFY(newer.materials.empty());
        QVERIFY(newer.problems.at(0).isError);
    }
};

QTEST_GUILESS_MAIN(LibraryTest)
#include "LibraryTest.moc"
