#include "app/lsp/Server.h"
#include "app/lsp/Transport.h"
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

std::string requestAbout(const QString& path, const QString& method, const QByteArray& parameters = "{}") {
    QJsonObject members = QJsonDocument::fromJson(parameters).object();
    members[u"textDocument"] = QJsonObject{{u"uri"_s, QUrl::fromLocalFile(path).toString()}};
    return jsonText({{u"id"_s, 1}, {u"method"_s, u"textDocument/"_s + method}, {u"params"_s, members}});
}

/// Everything that the server sends in answer to these messages.
QList<QJsonValue> answersTo(const std::vector<std::string>& messages, const CheckOptions& checks = {}) {
    std::stringstream input;
    std::stringstream output;
    for (const std::string& message : messages)
        lsp::writeFrame(input, message);
    std::ignore = lsp::serve(input, output, {.assumeImages = true}, checks);
    QList<QJsonValue> answers;
    for (auto frame = lsp::readFrame(output); frame && *frame; frame = lsp::readFrame(output))
        answers << QJsonDocument::fromJson(QByteArray::fromStdString(**frame)).object();
    return answers;
}

qsizetype diagnosticCount(const QJsonValue& notification) {
    return notification[u"params"][u"diagnostics"].toArray().size();
}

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
