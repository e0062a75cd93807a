#include "app/lsp/Documents.h"
#include "app/lsp/Server.h"
#include "app/lsp/Transport.h"
#include "tests/cli/TextMateGrammar.h"
#include "tests/support/Generated.h"
#include "tests/support/assets/BspBuilder.h"
#include "tests/support/assets/GameFolder.h"
#include "tests/support/assets/ImageBuilders.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>
#include <QUrl>

#include <sstream>

using namespace lacquer;
using namespace Qt::StringLiterals;

namespace {

const std::string initializeRequest = R"({"id": 0, "method": "initialize", "params": {}})";

std::string jsonText(const QJsonObject& object) {
    return QJsonDocument{object}.toJson().toStdString();
}

std::string didOpen(const QString& path, const QString& text) {
    const QJsonObject document{{u"uri"_s, QUrl::fromLocalFile(path).toString()}, {u"text"_s, text}};
    return jsonText(
        {{u"method"_s, u"textDocument/didOpen"_s}, {u"params"_s, QJsonObject{{u"textDocument"_s, document}}}});
}

std::string newsAbout(const QString& path, const QString& method) {
    const QJsonObject document{{u"uri"_s, QUrl::fromLocalFile(path).toString()}};
    return jsonText(
        {{u"method"_s, u"textDocument/"_s + method}, {u"params"_s, QJsonObject{{u"textDocument"_s, document}}}});
}

std::string requestAbout(const QString& path, const QString& method, const QByteArray& parameters = "{}") {
    QJsonObject members = QJsonDocument::fromJson(parameters).object();
    members[u"textDocument"] = QJsonObject{{u"uri"_s, QUrl::fromLocalFile(path).toString()}};
    return jsonText({{u"id"_s, 1}, {u"method"_s, u"textDocument/"_s + method}, {u"params"_s, members}});
}

qsizetype diagnosticCount(const QJsonValue& notification) {
    return notification[u"params"][u"diagnostics"].toArray().size();
}

std::string uriOf(const QString& path) {
    return QUrl::fromLocalFile(path).toEncoded().toStdString();
}

/// As VS Code does it.
std::string initializeIn(const QString& folder) {
    return R"({"id": 0, "method": "initialize", "params": {"capabilities": {"workspace": {)"
           R"("didChangeWatchedFiles": {"dynamicRegistration": true},)"
           "\"workspaceEdit\": {\"resourceOperations\": [\"rename\"]}}}, \"workspaceFolders\": [{\"uri\": \"" +
           uriOf(folder) + "\"}]}}";
}

std::string symbolsLike(const std::string& query) {
    return "{\"id\": 1, \"method\": \"workspace/symbol\", \"params\": {\"query\": \"" + query + "\"}}";
}

/// Such as "a.shader:0:2-5".
QString placeOf(const QJsonValue& uri, const QJsonValue& range) {
    return u"%1:%2:%3-%4"_s.arg(QUrl{uri.toString()}.fileName())
        .arg(range[u"start"][u"line"].toInt())
        .arg(range[u"start"][u"character"].toInt())
        .arg(range[u"end"][u"character"].toInt());
}

QStringList namesIn(const QJsonValue& answer) {
    QStringList names;
    for (const QJsonValue symbol : answer[u"result"].toArray())
        names << symbol[u"name"].toString();
    return names;
}

/// Changes the disk between two messages.
class InterruptedInput : public std::stringbuf {
public:
    InterruptedInput(const std::string& first, std::function<std::string()> rest)
        : std::stringbuf{first}, m_rest{std::move(rest)} {}

private:
    int_type underflow() override {
        if (gptr() == egptr() && m_rest)
            str(std::exchange(m_rest, {})());
        return std::stringbuf::underflow();
    }

    std::function<std::string()> m_rest;
};

std::string framed(const std::vector<std::string>& messages) {
    std::stringstream frames;
    for (const std::string& message : messages)
        lsp::writeFrame(frames, message);
    return frames.str();
}

QList<QJsonValue> answersFrom(std::streambuf& messages, const CheckOptions& checks = {}) {
    std::istream input{&messages};
    std::stringstream output;
    std::ignore = lsp::serve(input, output, {.assumeImages = true}, checks);
    QList<QJsonValue> answers;
    for (auto frame = lsp::readFrame(output); frame && *frame; frame = lsp::readFrame(output))
        answers << QJsonDocument::fromJson(QByteArray::fromStdString(**frame)).object();
    return answers;
}

/// Everything that the server sends in answer to these messages.
QList<QJsonValue> answersTo(const std::vector<std::string>& messages, const CheckOptions& checks = {}) {
    std::stringbuf input{framed(messages)};
    return answersFrom(input, checks);
}

/// Writes `added` behind the server's back, saves the script of the workspace `mod`, and asks for what is new.
QStringList namesNewAfterSaving(const GameFolder& install, const char* added) {
    const QString script = install.path("mod/scripts/a.shader");
    const auto addAndSave = [&] {
        install.write(added, "new_c { }");
        return framed({newsAbout(script, u"didSave"_s), symbolsLike("new")});
    };
    InterruptedInput input{framed({initializeIn(install.path("mod")), didOpen(script, u"old_a { }"_s)}), addAndSave};
    return namesIn(answersFrom(input).last());
}

const QByteArray atTheStart = R"({"position": {"line": 0, "character": 1}, "newName": "textures/b/new"})";

struct WallGame {
    QString text = u"textures/a/wall\n{\n{\nmap textures/a/wall.tga\n}\n}\n"_s;
    GameFolder folder{{{"scripts/a.shader", text.toStdString()},
                       {"textures/a/wall.tga", solidTga({1, 2, 3, 255})},
                       {"models/m.skin", "\xEF\xBB\xBFtop,Textures/A/wall\nside,textures/a/wall2"},
                       {"maps/m.map", "{\n{\n( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 ) a/wall 0 0 0 1 1\n}\n}"},
                       {"pak.pk3", buildZip({{"scripts/p.shader", "packed { { map textures/a/wall.tga } }"}})}}};
    QString script = folder.path("scripts/a.shader");
};

}  // namespace

class LanguageServerTest : public QObject {
    Q_OBJECT

private slots:
    void worksInNeovim() {
#ifdef Q_OS_WIN
        QSKIP("It needs Neovim, which Wine lacks.");
#endif
        const std::string wall =
            "wall\r\n{\r\n\t{\r\n\t\tmap textures/wall/brick.tga\r\n\t\t/* é🌋 */ blendFnuc add\r\n\t}\r\n}\r\n"
            "packed\r\n{\r\n\t{\r\n\t\tmap $whiteimage\r\n\t}\r\n}\r\n";
        const GameFolder game{{
            {"scripts/my wall.shader", wall},
            {"materials/new.material.toml",
             QByteArray::fromStdString(writeExplicit({{{{.name = "new"}}}})).replace("cull", "cul").toStdString()},
            {"pak0.pk3", buildZip({{"scripts/old.shader", "// caf\xE9\npacked // wins\n{\n{\nmap $lightmap\n}\n}\n"},
                                   {"textures/wall/brick.tga", solidTga({1, 2, 3, 255})}})},
        }};
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"LACQUER_CLI"_s, QStringLiteral(LACQUER_CLI));
        environment.insert(u"LACQUER_SCRIPT"_s, QStringLiteral(LACQUER_NEOVIM_SCRIPT));
        environment.insert(u"XDG_CACHE_HOME"_s, game.path("cache"));
        QProcess neovim;
        neovim.setProcessEnvironment(environment);
        neovim.setWorkingDirectory(game.path());
        neovim.start(u"nvim"_s, {u"--headless"_s, u"--clean"_s, u"-n"_s, u"-c"_s,
                                 u"lua dofile(vim.env.LACQUER_SCRIPT)"_s, u"-c"_s, u"cquit"_s});
        QVERIFY2(neovim.waitForFinished(-1), qPrintable(neovim.errorString()));
        QCOMPARE(neovim.readAllStandardOutput(), "passed");
    }

    void aDocumentOutlivesAFaultyProjectFile() {
        const GameFolder folder{{{"scripts/a.shader", ""}, {"lacquer.toml", "dialekt = 1"}}};
        const QString path = folder.path("scripts/a.shader");
        const QList<QJsonValue> answers =
            answersTo({initializeRequest, didOpen(path, u"m { }"_s), requestAbout(path, u"documentSymbol"_s)});
        QVERIFY2(answers.last()[u"error"][u"message"].toString().contains(u"lacquer.toml"),
                 jsonText(answers.last().toObject()).c_str());
    }

    void checksCanBeTurnedOff() {
        const GameFolder folder;
        const std::vector messages{initializeRequest,
                                   didOpen(folder.path("a.shader"), u"m { cull front { map a } }"_s)};
        QCOMPARE(diagnosticCount(answersTo(messages).at(1)), 1);
        QCOMPARE(diagnosticCount(answersTo(messages, {.disabled = {"cull-front"}}).at(1)), 0);
    }

    void aBadRequestGetsAnErrorAndTheNextAnAnswer_data() {
        QTest::addColumn<QByteArray>("request");
        QTest::addColumn<int>("code");
        QTest::newRow("not JSON") << "{"_ba << -32700;
        QTest::newRow("not an object") << "[1]"_ba << -32600;
        QTest::newRow("deep") << QByteArray(100000, '[') + QByteArray(100000, ']') << -32600;
        QTest::newRow("unknown method") << R"({"id": 1, "method": "x"})"_ba << -32601;
        QTest::newRow("no parameters") << R"({"id": 1, "method": "textDocument/hover"})"_ba << -32602;
        QTest::newRow("not open") << QByteArray::fromStdString(requestAbout(u"/a.shader"_s, u"hover"_s)) << -32803;
    }

    void aBadRequestGetsAnErrorAndTheNextAnAnswer() {
        QFETCH(QByteArray, request);
        const auto answers =
            answersTo({initializeRequest, request.toStdString(), R"({"id": "z", "method": "shutdown"})"});
        QTEST(answers.at(1)[u"error"][u"code"].toInt(), "code");
        QVERIFY(answers.at(2)[u"id"] == u"z"_s && answers.at(2)[u"result"].isNull());
    }

    void aBadFrameEndsTheServerWithItsCause() {
        for (const auto& [bytes, cause] : {std::pair{"Hello\r\n\r\n{}", "no Content-Length"},
                                           {"Content-Length: 99999999999\r\n\r\n", "limit"},
                                           {"Content-Length: 9\r\n\r\n{}", "middle"},
                                           {"", "shutdown"}}) {
            std::stringstream input{bytes};
            std::stringstream output;
            QVERIFY2(lsp::serve(input, output, {}).failure().message.english().find(cause) != std::string::npos, cause);
        }
    }

    void theDialectCanBeSetByTheClient() {
        const std::string open = didOpen(u"/none/a.shader"_s, u"a\n{\nimplicitMap -\n}\n"_s);
        const auto withDialect = [](const char* id) {
            const QJsonObject options{{u"initializationOptions"_s, QJsonObject{{u"dialect"_s, QLatin1String{id}}}}};
            return jsonText({{u"id"_s, 0}, {u"method"_s, u"initialize"_s}, {u"params"_s, options}});
        };
        QCOMPARE(diagnosticCount(answersTo({initializeRequest, open}).at(1)), 1);
        QCOMPARE(diagnosticCount(answersTo({withDialect("et"), open}).at(1)), 0);
        QCOMPARE(answersTo({withDialect("doom")}).at(0)[u"error"][u"message"].toString(), u"Unknown dialect 'doom'."_s);
    }

    void anUnsavedFileChangesWhatIsWrongWithAnother() {
        const QString first = u"a\n{\n{\nmap $lightmap\nrgbGen identity\n}\n}\n"_s;
        const GameFolder game{{{"scripts/a.shader", first.toStdString()}}};
        const auto answers = answersTo({initializeRequest, didOpen(game.path("scripts/a.shader"), first),
                                        didOpen(game.path("scripts/z.shader"), u"a\n{\n{\nmap $whiteimage\n}\n}\n"_s)});
        QCOMPARE(diagnosticCount(answers.at(1)), 0);
        QVERIFY(answers.at(2)[u"params"][u"uri"].toString().endsWith(u"a.shader"));
        QCOMPARE(diagnosticCount(answers.at(2)), 1);
    }

    void aBackupLeavesTheGameWhenItIsClosed() {
        const WallGame game;
        for (const char* name : {"z.shader", "shaders/z.shader", "scripts/old/z.shader"}) {
            game.folder.write(name, game.text.toStdString());
            const QString backup = game.folder.path(name);
            for (const auto& [first, second] : {std::pair{game.script, backup}, {backup, game.script}}) {
                const auto answers = answersTo({initializeRequest, didOpen(first, game.text),
                                                didOpen(second, game.text), newsAbout(backup, u"didClose"_s),
                                                requestAbout(game.script, u"definition"_s, atTheStart)});
                QCOMPARE(QUrl{answers.last()[u"result"][u"uri"].toString()}.toLocalFile(), game.script);
            }
        }
    }

    void theGrammarIsCurrent() {
        verifyGeneratedFile(QStringLiteral(LACQUER_EXTENSION "/q3shader.tmLanguage.json"), textMateGrammar());
    }

    void takesTheArgumentsOfClients() {
        QProcess server;
        server.start(QStringLiteral(LACQUER_CLI), {u"lsp"_s, u"--stdio"_s, u"--clientProcessId=7"_s});
        server.write(QByteArray::fromStdString(
            framed({initializeRequest, R"({"id": 1, "method": "shutdown"})", R"({"method": "exit"})"})));
        server.closeWriteChannel();
        QVERIFY(server.waitForFinished(-1));
        QCOMPARE(server.exitCode(), 0);
    }

    void aSymbolsSelectionLiesInsideIt() {
        const QString path = u"/none/a.shader"_s;
        const auto answers = answersTo(
            {initializeRequest, didOpen(path, u"a {\n{ map b{ } }"_s), requestAbout(path, u"documentSymbol"_s)});
        const QJsonArray stages = answers.last()[u"result"][0][u"children"].toArray();
        QCOMPARE(stages.size(), 2);
        QCOMPARE(placeOf({}, stages[1][u"range"]), u":1:7-10");
        QCOMPARE(placeOf({}, stages[1][u"selectionRange"]), u":1:7-7");
    }

    void noSymbolHasABlankName() {
        const QString path = u"/none/a.shader"_s;
        const auto answers =
            answersTo({initializeRequest, didOpen(path, u"\" \" { }"_s), requestAbout(path, u"documentSymbol"_s)});
        QCOMPARE(namesIn(answers.last()), QStringList{u"\"\""_s});
    }

    void coloursFoldsHintsAndFormats() {
        const QString path = u"/none/a.shader"_s;
        const auto resultOf = [&](const QString& method, const QByteArray& parameters = "{}") {
            return answersTo({initializeRequest,
                              didOpen(path, u"/* 🌋\n*/ a\n{\npolygonOffset\ncull \n{ map b } }\n"_s),
                              requestAbout(path, method, parameters)})
                .last()[u"result"];
        };
        QCOMPARE(resultOf(u"semanticTokens/full"_s)[u"data"].toArray(),
                 (QJsonArray{0, 0, 5, 0, 0, 1, 0, 2, 0, 0, 0, 3, 1, 1, 0, 2, 0, 13,
                             2, 0, 1, 0, 4, 2, 0, 1, 2, 3, 2, 0, 0, 4, 1, 6, 0}));
        QCOMPARE(resultOf(u"foldingRange"_s)[1][u"endLine"].toInt(), 5);
        QCOMPARE(resultOf(u"inlayHint"_s)[0][u"label"].toString(), u"sort decal (4)");
        QCOMPARE(
            resultOf(u"formatting"_s, R"({"options": {"tabSize": 2, "insertSpaces": true}})")[0][u"newText"].toString(),
            u"  ");
        const QJsonValue help = resultOf(u"signatureHelp"_s, R"({"position": {"line": 4, "character": 5}})");
        QCOMPARE(help[u"signatures"][0][u"parameters"][0][u"label"][0].toInt(), 5);
    }

    void findsReferencesInEveryKindOfText() {
        const WallGame game;
        const auto answers = answersTo({initializeRequest, didOpen(game.script, game.text),
                                        requestAbout(game.script, u"references"_s, atTheStart)});
        QStringList places;
        for (const QJsonValue found : answers.last()[u"result"].toArray())
            places << placeOf(found[u"uri"], found[u"range"]);
        QCOMPARE(places.join(u' '), u"a.shader:0:0-15 a.shader:3:4-23 m.map:2:30-36 m.skin:0:4-19 p.shader:0:15-34");
    }

    void renamesAndSaysWhatCannotFollow() {
        const WallGame game;
        game.folder.write("maps/m.bsp",
                          buildBsp({.surfaces = {bspQuad("textures/a/wall", {0, 0, 0}, {1, 0, 0}, {0, 1, 0})}}));
        const auto answers = answersTo({initializeIn(game.folder.path()), didOpen(game.script, game.text),
                                        requestAbout(game.script, u"rename"_s, atTheStart)});
        QStringList changes;
        for (const QJsonValue change : answers.last()[u"result"][u"documentChanges"].toArray()) {
            for (const QJsonValue edit : change[u"edits"].toArray())
                changes << placeOf(change[u"textDocument"][u"uri"], edit[u"range"]) + u'=' +
                               edit[u"newText"].toString();
            if (change[u"kind"] == u"rename"_s)
                changes << QUrl{change[u"newUri"].toString()}.toLocalFile();
        }
        QCOMPARE(changes, (QStringList{u"m.map:2:30-36=b/new"_s, u"m.skin:0:4-19=Textures/b/new"_s,
                                       u"a.shader:0:0-15=textures/b/new"_s, u"a.shader:3:4-23=textures/b/new.tga"_s,
                                       game.folder.path("textures/b/new.tga")}));
        const QString warning = answers.at(answers.size() - 2)[u"params"][u"message"].toString();
        QVERIFY2(warning.contains(u"maps/m.bsp cannot follow") && warning.contains(u"p.shader cannot follow"),
                 qPrintable(warning));
    }

    void aRenameIgnoresAnUntitledDraft() {
        const WallGame game;
        const std::string openDraft = R"({"method": "textDocument/didOpen", "params": {"textDocument": )"
                                      R"({"uri": "untitled:Untitled-1", "text": "textures/a/wall { }"}}})";
        const auto answers = answersTo({initializeIn(game.folder.path()), didOpen(game.script, game.text), openDraft,
                                        requestAbout(game.script, u"rename"_s, atTheStart)});
        const QJsonValue lastChange = answers.last()[u"result"][u"documentChanges"].toArray().at(3);
        QCOMPARE(QUrl{lastChange[u"newUri"].toString()}.toLocalFile(), game.folder.path("textures/b/new.tga"));
    }

    void aRenameSeesChangesThatNobodyToldOf() {
        const WallGame game;
        game.folder.write("scripts/b.shader", "b { { map textures/a/wall.tga } }");
        const auto changeAndRename = [&] {
            game.folder.write("scripts/b.shader", "// A new line\nb { { map textures/a/wall.tga } }");
            return framed({requestAbout(game.script, u"rename"_s, atTheStart)});
        };
        InterruptedInput input{framed({initializeIn(game.folder.path()), didOpen(game.script, game.text)}),
                               changeAndRename};
        const QList<QJsonValue> answers = answersFrom(input);
        QStringList places;
        for (const QJsonValue change : answers.last()[u"result"][u"documentChanges"].toArray()) {
            for (const QJsonValue edit : change[u"edits"].toArray())
                places << placeOf(change[u"textDocument"][u"uri"], edit[u"range"]);
        }
        QCOMPARE(places.filter(u"b.shader"_s), QStringList{u"b.shader:1:10-29"_s});
    }

    void aRenameInALargeGameLeavesThePackagesUnread() {
        const WallGame game;
        for (int i = 0; i < 200; ++i)
            game.folder.write(std::to_string(i) + ".pk3", buildZip({{"a.txt", ""}}));
        const auto answers = answersTo({initializeIn(game.folder.path()), didOpen(game.script, game.text),
                                        requestAbout(game.script, u"rename"_s, atTheStart)});
        QCOMPARE(answers.last()[u"result"][u"documentChanges"].toArray().size(), 4);
        QVERIFY(answers.at(answers.size() - 2)[u"params"][u"message"].toString().startsWith(
            u"Files in pk3s cannot follow"));
    }

    void refusesARenameThatTheClientWouldSpoil() {
        const WallGame game;
        const auto refusal = [&](const std::string& initialize) {
            return answersTo({initialize, didOpen(game.script, game.text),
                              requestAbout(game.script, u"rename"_s, atTheStart)})
                .last()[u"error"][u"message"]
                .toString();
        };
        QVERIFY(refusal(initializeRequest).contains(u"cannot move files"));
        game.folder.write("scripts/b.shader", "// \xA9\nb { { map textures/a/wall.tga } }");
        QVERIFY(refusal(initializeIn(game.folder.path()))
                    .startsWith(u"scripts/b.shader has to change too, but it is not UTF-8"));
    }

    void followsTheWorkspaceAndTheDisk() {
        const GameFolder install{{{"mod/scripts/a.shader", "old_a { }"},
                                  {"mod/scripts/b.shader", "old_b { }"},
                                  {"other/scripts/c.shader", "old_c { }"}}};
        const auto changed = [&](const char* path) {
            return "{\"method\": \"workspace/didChangeWatchedFiles\", \"params\": {\"changes\": [{\"uri\": \"" +
                   uriOf(install.path(path)) + "\"}]}}";
        };
        InterruptedInput input{
            framed({initializeIn(install.path()), R"({"method": "initialized"})", symbolsLike("old")}), [&] {
                install.write("mod/scripts/a.shader", "new_a { }");
                install.write("mod/scripts/b.shader", "new_b { }");
                install.write("mod/scripts/d.shader", "new_d { }");
                const QString script = install.path("mod/scripts/a.shader");
                return framed({changed("mod/scripts/a.shader"), symbolsLike("new"),
                               didOpen(script, u"new_unsaved { }"_s), newsAbout(script, u"didClose"_s),
                               symbolsLike("new"), changed("mod/scripts/d.shader"), symbolsLike("new")});
            }};
        const QList<QJsonValue> answers = answersFrom(input);
        QCOMPARE(answers.at(1)[u"method"].toString(), u"client/registerCapability");
        QStringList found;
        for (const QJsonValue& answer : answers) {
            if (answer[u"result"].isArray())
                found << namesIn(answer).join(u' ');
        }
        // Neither a changed script nor a closed one makes the server read the others again.
        QCOMPARE(found, (QStringList{u"old_a old_b old_c"_s, u"new_a"_s, u"new_a"_s, u"new_a new_b new_d"_s}));
    }

    void aSaveFindsWhatIsNewInABaseGameOutsideTheWorkspace() {
        const GameFolder install{{{"base/scripts/b.shader", "old_b { }"},
                                  {"mod/lacquer.toml", "base_games = [\"../base\"]\n"},
                                  {"mod/scripts/a.shader", "old_a { }"}}};
        QCOMPARE(namesNewAfterSaving(install, "base/scripts/c.shader"), QStringList{u"new_c"_s});
    }

    void aSaveFindsWhatIsNewBehindALink() {
#ifdef Q_OS_WIN
        QSKIP("Making a link needs a privilege.");
#endif
        const GameFolder install{{{"art/a.shader", "old_a { }"}, {"mod/lacquer.toml", ""}}};
        QVERIFY(QFile::link(install.path("art"), install.path("mod/scripts")));
        QCOMPARE(namesNewAfterSaving(install, "art/c.shader"), QStringList{u"new_c"_s});
    }

    void theCopyOfAPackedScriptDoesNotOutliveItsPackInTheGame() {
        for (const auto& [isDraft, opensLate] : {std::pair{false, false}, {false, true}, {true, false}, {true, true}}) {
            const WallGame game;
            lsp::Documents documents{{.baseGames = isDraft ? QStringList{game.folder.path()} : QStringList{}}, {}};
            const std::string own = isDraft ? "untitled:1" : uriOf(game.script);
            QVERIFY(documents.setText(own, game.text.toStdString()));
            const auto current = [&] { return documents.snapshot(own)->game; };
            const GamePointer first = current();
            const SourcePointer packed = first->find("packed")->source;
            const std::string copy = *documents.uriOf(*first, *packed);
            QVERIFY(opensLate || documents.setText(copy, std::string{packed->text()}));
            const QString pack = game.folder.write("pak.pk3", buildZip({{"scripts/p.shader", "b { }"}}));
            QVERIFY(documents.noteChanged(uriOf(pack)));
            QVERIFY(!opensLate || (current() && documents.setText(copy, std::string{packed->text()})));
            QCOMPARE(documents.snapshot(copy)->source->text(), packed->text());
            QVERIFY(current()->find("b"));
            // Files outside any game share one, so there the copy stays as a loose file.
            QCOMPARE(current()->find("packed").has_value(), isDraft);
        }
    }

    void sendsAPreviewsImagesOnlyOnce() {
        const WallGame game;
        const auto previewWith = [&](const QString& stamp) {
            std::string request = requestAbout(game.script, u"preview"_s,
                                               "{\"position\": {\"line\": 1, \"character\": 0}, \"stamp\": \"" +
                                                   stamp.toLatin1() + "\"}");
            request.replace(request.find("textDocument/"), 12, "lacquer");
            return answersTo({initializeRequest, didOpen(game.script, game.text), request}).last()[u"result"];
        };
        const QJsonValue first = previewWith({});
        QCOMPARE(QByteArray::fromBase64(first[u"files"][0][u"bytes"].toString().toLatin1()).toStdString(),
                 game.folder.read("textures/a/wall.tga"));
        const QJsonValue second = previewWith(first[u"stamp"].toString());
        QVERIFY(second[u"files"].isUndefined());
        QCOMPARE(QByteArray::fromBase64(second[u"texts"][0][u"bytes"].toString().toLatin1()), game.text.toLatin1());
    }

    void showsAndChangesColours() {
        const QString path = u"/none/a.shader"_s;
        const auto answers = answersTo(
            {initializeRequest, didOpen(path, u"a { fogParms ( 1 0.0 0 ) 8 }"_s),
             requestAbout(path, u"documentColor"_s),
             requestAbout(path, u"colorPresentation"_s,
                          R"({"color": {"red": 1, "green": 0, "blue": 1},)"
                          R"("range": {"start": {"line": 0, "character": 13}, "end": {"line": 9, "character": 0}}})")});
        QCOMPARE(answers.at(2)[u"result"][0][u"range"][u"start"][u"character"].toInt(), 13);
        QCOMPARE(answers.at(3)[u"result"][0][u"label"].toString(), u"( 1 0.0 1 )"_s);
    }
};

QTEST_GUILESS_MAIN(LanguageServerTest)
#include "LanguageServerTest.moc"
