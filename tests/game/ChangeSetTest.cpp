#include "core/host/ChangeWriter.h"
#include "core/host/DiskFile.h"
#include "tests/support/assets/AssetChecks.h"
#include "tests/support/assets/CommandLine.h"

#include <QFile>

namespace lacquer {
namespace {

FileChange changeOf(const GameFolder& folder, std::string_view path, std::optional<std::string> bytes,
                    LossGuard guard = {}) {
    FileChange change{folder.path(path).toStdString(), Removal{}, std::move(guard)};
    if (bytes)
        change.content = std::move(*bytes);
    return change;
}

bool holds(const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos;
}

const std::string twoMaterials = "a\n{\n{\nmap $whiteimage\n}\n}\n// about b\nb\n{\n{\nmap $whiteimage\n}\n}\n";

}  // namespace

class ChangeSetTest : public QObject {
    Q_OBJECT

private slots:
    void anEmptyOutputIsRefused() {
        const GameFolder folder{{{"a.shader", twoMaterials}}};
        for (const std::string command : {"convert", "override", "pack", "render", "web"}) {
            const CliRun run = runCliIn(folder, (command + " a.shader -o ''").c_str());
            QCOMPARE(run.status, 2);
            QVERIFY2(holds(run.errors, "--output: It cannot be empty."), run.errors.c_str());
        }
    }

    void manyProblemsAreSummedUp() {
        std::string script = "broken\n{\n{\nmpa x\n}\n}\n";
        const GameFolder folder{{{"few.shader", script}}};
        for (int i = 0; i < 60; ++i)
            script += "m" + std::to_string(i) + "\n{\n{\nmap gone.tga\n}\n}\n";
        folder.write("many.shader", script);
        const auto lines = [](const CliRun& run) { return std::ranges::count(run.errors, '\n'); };
        QVERIFY(runCliIn(folder, "check few.shader").errors.starts_with("few.shader:4:1: error: "));
        for (const std::string command : {"check many.shader", "convert many.shader -o out"}) {
            const CliRun brief = runCliIn(folder, command.c_str());
            const CliRun whole = runCliIn(folder, (command + " --verbose").c_str());
            QVERIFY2(brief.errors.starts_with("By kind") && lines(brief) < 15, brief.errors.c_str());
            QVERIFY2(holds(brief.errors, "\nmany.shader:4:1: error: "), brief.errors.c_str());
            QVERIFY2(holds(brief.errors, "and the same in 59 more places"), brief.errors.c_str());
            QVERIFY(lines(whole) > 61 && !holds(whole.errors, "By kind"));
            QCOMPARE(brief.status, 1);
            QCOMPARE(whole.status, 1);
        }
        QVERIFY(std::ranges::count(runCliIn(folder, "check many.shader --json").output, '\n') >= 61);
    }

    void createsReplacesAndRemoves() {
        const GameFolder folder{{{"old", "1"}, {"gone", "2"}}};
        QFile::setPermissions(folder.path("old"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        VERIFY_SUCCEEDS(writeChanges({.files = {changeOf(folder, "old", "3", unchangedSince("1")),
                                                changeOf(folder, "gone", {}, unchangedSince("2")),
                                                changeOf(folder, "a/b/new", "4", unchangedSince({}))}}));
        QCOMPARE(folder.list(), "a a/b a/b/new old");
        QCOMPARE(folder.read("old") + folder.read("a/b/new"), "34");
#ifdef Q_OS_UNIX
        QVERIFY(QFile::permissions(folder.path("old")).testFlag(QFile::ExeOwner));
#endif
    }

    void oneLossRefusesAllUnlessItIsAccepted() {
        const GameFolder folder{{{"theirs", "changed"}}};
        const ChangeSet changes{
            .files = {changeOf(folder, "a/new", "1"), changeOf(folder, "theirs", "2", unchangedSince("as read"))}};
        VERIFY_FAILS_WITH(writeChanges(changes), "theirs is left as it is. Another program has changed it.");
        QCOMPARE(folder.list(), "theirs");
        VERIFY_SUCCEEDS(writeChanges(changes, Losses::Accept));
        QCOMPARE(folder.read("theirs"), "2");
    }

    void aFailureAtAnyPointLeavesEverythingAsItWas() {
        const GameFolder folder{{{"old", "1"}, {"file", "2"}}};
        VERIFY_FAILS_WITH(writeChanges({.files = {changeOf(folder, "old", "3"), changeOf(folder, "a/new", "4"),
                                                  changeOf(folder, "file/x", "5")}}),
                          "Cannot write");
        QCOMPARE(folder.list(), "file old");
        {
            Result<StagedChanges> staged =
                StagedChanges::stage({.files = {changeOf(folder, "old", "3"), changeOf(folder, "file", {}),
                                                changeOf(folder, "new", "4"), changeOf(folder, "late", "5")}});
            folder.write("late/in the way", "");
            VERIFY_FAILS_WITH(staged->commit(), "Cannot write");
        }
        QCOMPARE(folder.list(), "file late late/in the way old");
        QCOMPARE(folder.read("old") + folder.read("file"), "12");
    }

    void whatIsStagedAndDroppedLeavesNoTrace() {
        const GameFolder folder{{{"old", "1"}}};
        VERIFY_SUCCEEDS(
            StagedChanges::stage({.files = {changeOf(folder, "old", "2"), changeOf(folder, "a/new", "3")}}));
        QCOMPARE(folder.list() + folder.read("old"), "old1");
    }

    void aLinkStaysALink() {
#ifdef Q_OS_WIN
        QSKIP("Links need special rights on Windows.");
#endif
        const GameFolder folder{{{"real", "1"}}};
        std::filesystem::create_symlink("real", pathOf(folder.path("link").toStdString()));
        VERIFY_FAILS_WITH(writeChanges({.files = {changeOf(folder, "link", "2")}, .followsLinks = false}), "is a link");
        VERIFY_SUCCEEDS(writeChanges({.files = {changeOf(folder, "link", "2")}}));
        QCOMPARE(folder.read("real"), "2");
    }

    void convertReplacesOnlyItsOwnUnchangedOutput_data() {
        QTest::addColumn<std::string>("command");
        QTest::addColumn<std::string>("result");
        QTest::newRow("explicit") << std::string{"convert in -o out"} << std::string{"out/x.material.toml"};
        QTest::newRow("script") << std::string{"convert in -o out --to shader"} << std::string{"out/x.shader"};
    }
    void convertReplacesOnlyItsOwnUnchangedOutput() {
        QFETCH(std::string, command);
        QFETCH(std::string, result);
        const GameFolder folder{{{"in/scripts/x.shader", twoMaterials}, {"in/scripts/w.shader", "w { sort 1 }"}}};
        const CliRun dry = runCliIn(folder, (command + " --dry-run").c_str());
        QVERIFY(dry.status == 0 && holds(dry.output, "create " + result + '\n'));
        QCOMPARE(folder.list("out"), "");

        folder.write(result, "by hand");
        const CliRun refused = runCliIn(folder, command.c_str());
        QVERIFY(refused.status == 2 && holds(refused.errors, result + " is left as it is."));
        QCOMPARE("out/" + folder.list("out"), result);
        QCOMPARE(runCliIn(folder, (command + " --dry-run").c_str()).status, 2);
        QCOMPARE(runCliIn(folder, (command + " --force").c_str()).status, 0);

        // Version control may change the line endings.
        folder.write(result, QByteArray::fromStdString(folder.read(result)).replace("\n", "\r\n").toStdString());
        folder.write("in/scripts/x.shader", twoMaterials + "later { sort 1 }");
        QCOMPARE(runCliIn(folder, command.c_str()).status, 0);
        QVERIFY(holds(folder.read(result), "later"));

        for (const std::string& edited : {folder.read(result) + "\nmore\n", ' ' + folder.read(result)}) {
            folder.write(result, edited);
            QCOMPARE(runCliIn(folder, command.c_str()).status, 2);
            QCOMPARE(folder.read(result), edited);
        }
    }

    void aMaterialThatCannotBeWrittenStaysInTheOldScript() {
        const GameFolder folder{{{"in/scripts/x.shader", twoMaterials}}};
        QCOMPARE(runCliIn(folder, "convert in -o materials").status, 0);
        QCOMPARE(runCliIn(folder, "convert materials -o out --to shader").status, 0);
        const std::string script = folder.read("out/x.shader");
        QCOMPARE(QByteArray::fromStdString(script).count("Written by Lacquer"), 1);

        std::string text = folder.read("materials/x.material.toml");
        folder.write("materials/x.material.toml",
                     text.replace(text.rfind("fog_fade = \"none\""), 17, "fog_fade = \"rgb\""));
        const CliRun refused = runCliIn(folder, "convert materials -o out --to shader");
        QVERIFY2(refused.status == 2 && holds(refused.errors, "It holds b, which cannot"), refused.errors.c_str());
        QCOMPARE(folder.read("out/x.shader"), script);
    }

    void aFixKeepsALatin1FileName() {
#ifdef Q_OS_LINUX
        const GameFolder folder{{ {"scripts/shaderlist.txt", ""} }};
        const std::filesystem::path script = pathOf(folder.path("scripts").toStdString()) / "caf\xE9.shader";
        VERIFY_SUCCEEDS(writeChanges({.files = { {script, "a { { mapp $whiteimage } }"} }}));
        const CliRun dry = runCliIn(folder, "check . --fix --dry-run");
        QCOMPARE(dry.output, "replace scripts/café.shader\n");
        QCOMPARE(folder.read("scripts/caf\xE9.shader"), "a { { mapp $whiteimage } }");
        QCOMPARE(runCliIn(folder, "check . --fix").status, 0);
        QCOMPARE(folder.list("scripts"), "caf\xE9.shader shaderlist.txt");
        QCOMPARE(folder.read("scripts/caf\xE9.shader"), "a { { map $whiteimage } }");
        // Qt cannot spell the name to clear it away.
        std::filesystem::remove(script);
#else
        QSKIP("Only Linux has names that are not Unicode.");
#endif
    }
};

}  // namespace lacquer

QTEST_GUILESS_MAIN(lacquer::ChangeSetTest)
#include "ChangeSetTest.moc"
