// Measures the real window on a real game, for `./dev bench`. It needs a display, and for memory Linux.
//
//     WindowBench launch|typing|light|memory SHOTS.json
//
// It prints one JSON object. docs/internals/speed.md gives the method.

#include "core/assets/levels/Level.h"
#include "core/game/mapcompiler/MapMaterials.h"
#include "tests/widgets/Measuring.h"
#include "tests/widgets/ViewFixture.h"
#include "widgets/common/Memory.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QProcess>
#include <QRegularExpression>

#include <ranges>

using namespace lacquer;
using namespace Qt::StringLiterals;

namespace {

/// Typed into a stage and deleted again. On the way the material is rejected, recovered and accepted.
constexpr QStringView typedLine = u"tcMod scroll 0.25 1";
constexpr int typingPauseMilliseconds = 100;

glm::vec3 vectorOf(const QJsonValue& value) {
    return {value[0].toDouble(), value[1].toDouble(), value[2].toDouble()};
}

/// From starting the program, with fresh settings, until its first picture is on screen.
double launchOnce(const GameOptions& game) {
    const QTemporaryDir home;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"XDG_CONFIG_HOME"_s, home.path());
    environment.insert(u"XDG_DATA_HOME"_s, home.path());
    environment.insert(u"XDG_STATE_HOME"_s, home.path());
    environment.insert(u"SPDLOG_LEVEL"_s, u"info"_s);
    environment.insert(u"QT_LOGGING_RULES"_s, u"lacquer.viewport.info=true"_s);
    QStringList arguments = game.inputs;
    for (const QString& base : game.baseGames)
        arguments << u"--game"_s << base;
    QProcess editor;
    editor.setProcessEnvironment(environment);
    editor.setProcessChannelMode(QProcess::MergedChannels);
    QElapsedTimer timer;
    timer.start();
    editor.start(QCoreApplication::applicationDirPath() + u"/../bin/lacquer"_s, arguments);
    for (QByteArray output; !output.contains("first picture"); output += editor.readAll()) {
        if (!editor.waitForReadyRead(viewPatience))
            qFatal("The editor showed no picture: %s", output.constData());
    }
    const double milliseconds = millisecondsOf(timer);
    editor.kill();
    editor.waitForFinished();
    return milliseconds;
}

QJsonObject measureLaunch(const GameOptions& game) {
    std::vector<double> times(7);
    std::ranges::generate(times, [&] { return launchOnce(game); });
    return {{u"launchMs"_s, percentile(times, 0.5)}};
}

class BenchWindow : public ViewFixture {
public:
    BenchWindow(const GameOptions& game, QSize pictureSize) {
        open(game);
        surface().setFixedSize(pictureSize);
        waitUntilIdle();
    }

    void showLevel(const QString& level) {
        workspace().setLevel(level);
        picture();
        if (state().level() != level)
            qFatal("%s did not load", qPrintable(level));
    }

    /// Opens a new line in a stage of the largest script: of a material in view if there is one, else of one in the
    /// level, else of any.
    void startTyping() {
        const Game& game = *workspace().game();
        const SourcePointer source = std::ranges::max(
            game.sources(), {}, [&](const auto& file) { return game.isShadowed(*file) ? 0 : file->text().size(); });
        std::vector<std::string> names;
        const glm::ivec2 size = view().pixelSize();
        for (const BatchInfo& batch : listBatches(*state().world(), state().sceneAt(0, size), size))
            names.push_back(batch.material);
        for (const LevelMaterial& material : state().world()->level()->materials)
            names.push_back(material.name);
        for (const DefinitionOutline& outline : source->definitions())
            names.push_back(outline.name);
        for (const std::string& name : names) {
            const auto definition = game.find(name);
            if (!definition || definition->source != source || definition->outline().stages.empty())
                continue;
            const std::uint32_t end = definition->outline().stages.back().end - 1;
            workspace().reveal(*definition);
            document().apply({{{end, end}, "\n\n"}}, u"Edit"_s);
            workspace().reveal(Span{end + 1, end + 1});
            window().showPanel(PanelId::Text, true);
            waitUntilIdle();
            return;
        }
        qFatal("The largest script has no material with a stage");
    }

    void pressKey(qsizetype index) {
        QWidget* editor = window().focusWidget();
        const std::size_t before = document().bytes().size();
        if (const qsizetype place = index % (2 * typedLine.size()); place < typedLine.size())
            QTest::keyClick(editor, typedLine[place].toLatin1());
        else
            QTest::keyClick(editor, Qt::Key_Backspace);
        if (document().bytes().size() == before)
            qFatal("The keystroke did not reach the text");
    }
};

QJsonObject measureTyping(const GameOptions& game, const QJsonObject& shots) {
    BenchWindow window{game, {shots[u"size"][0].toInt(), shots[u"size"][1].toInt()}};
    QElapsedTimer timer;
    std::vector<double> finished;
    std::vector<double> shown;
    QEventLoop untilShown;
    QObject::connect(&window.surface(), &ViewSurface::frameDrawn, &untilShown, [&] {
        QOpenGLContext::currentContext()->functions()->glFinish();
        if (untilShown.isRunning() && finished.size() == shown.size())
            finished.push_back(millisecondsOf(timer));
    });
    QObject::connect(&window.surface(), &ViewSurface::frameShown, &untilShown, [&] {
        if (finished.size() > shown.size()) {
            shown.push_back(millisecondsOf(timer));
            untilShown.quit();
        }
    });
    QJsonArray results;
    for (const QJsonValue shot : shots[u"shots"].toArray()) {
        if (shot[u"map"].toString().isEmpty())
            continue;
        window.showLevel(shot[u"map"].toString());
        window.state().setCamera(Viewpoint{vectorOf(shot[u"camera"][u"origin"]), vectorOf(shot[u"camera"][u"angles"])});
        window.workspace().playhead().setSeconds(shot[u"time"].toDouble());
        window.startTyping();
        finished.clear();
        shown.clear();
        for (qsizetype key = 0; key < 2 * typedLine.size(); ++key) {
            QTest::qWait(typingPauseMilliseconds);
            timer.start();
            window.pressKey(key);
            untilShown.exec();
        }
        results.append(QJsonObject{{u"out"_s, shot[u"out"]},
                                   {u"material"_s, QString::fromStdString(window.workspace().selection().name())},
                                   {u"keystrokeMs"_s, percentile(finished, 0.95)},
                                   {u"keystrokeMedianMs"_s, percentile(finished, 0.5)},
                                   {u"onScreenMs"_s, percentile(shown, 0.95)}});
    }
    return {{u"shots"_s, results}};
}

/// Edits a material of the level, and times the first relit frame and the last.
class LightEditor {
public:
    explicit LightEditor(BenchWindow& window) : m_window{window} {}

    /// Of the scripted materials that fit, the one that is drawn last in view, or else the level's last.
    bool select(const std::function<bool(const LightSettings&)>& fits) {
        const MapMaterials scripts{m_window.workspace().game()};
        std::vector<std::string> names;
        for (const LevelMaterial& material : m_window.state().world()->level()->materials)
            names.push_back(material.name);
        const glm::ivec2 size = m_window.view().pixelSize();
        for (const BatchInfo& batch : listBatches(*m_window.state().world(), m_window.state().sceneAt(0, size), size))
            names.push_back(batch.material);
        for (const std::string& name : names | std::views::reverse) {
            const std::optional<MapDefinitionRef> found = scripts.find(name);
            m_light = scripts.lightOf(name);
            if (found && fits(m_light)) {
                m_window.workspace().reveal(*found->source, found->nameSpan);
                m_window.picture();
                return true;
            }
        }
        return false;
    }

    const LightSettings& light() const { return m_light; }

    /// The line goes to the definition's end, where it outranks earlier ones.
    TextEdit adding(const std::string& line) const {
        const std::uint32_t end = m_window.workspace().selection().definition->outline().span.end - 1;
        return {{{end, end}, "\n" + line + "\n"}};
    }

    /// Gives the milliseconds to the first relit frame and to the final one, and takes the edit back.
    QJsonArray time(const TextEdit& edit) {
        const std::string before = m_window.document().bytes();
        const LevelLight& light = m_window.state().light();
        QJsonArray times;
        QElapsedTimer timer;
        QEventLoop loop;
        bool isRelit = false;
        bool isFinal = false;
        QObject::connect(&m_window.surface(), &ViewSurface::frameDrawn, &loop, [&] {
            isRelit = light.shown().level != nullptr;
            isFinal = isRelit && !light.isRefining();
        });
        QObject::connect(&m_window.surface(), &ViewSurface::frameShown, &loop, [&] {
            if (isRelit && times.isEmpty())
                times.append(millisecondsOf(timer));
            if (isFinal) {
                times.append(millisecondsOf(timer));
                loop.quit();
            }
        });
        // An edit may turn out to change no light.
        QTimer idle;
        QObject::connect(&idle, &QTimer::timeout, &loop, [&] {
            if (m_window.workspace().tasks().isIdle() && !light.shown().level)
                loop.quit();
        });
        idle.start(500);
        timer.start();
        m_window.document().apply(edit, u"Edit"_s);
        loop.exec();
        loop.disconnect();
        m_window.document().replaceAll(before, u"Edit"_s);
        m_window.waitUntilIdle();
        return times.size() >= 2 ? QJsonArray{times[0], times[1]} : QJsonArray{};
    }

private:
    BenchWindow& m_window;
    LightSettings m_light;
};

QJsonObject measureLight(const GameOptions& game, const QJsonObject& shots) {
    BenchWindow window{game, {shots[u"size"][0].toInt(), shots[u"size"][1].toInt()}};
    LightEditor editor{window};
    QJsonArray results;
    for (const QJsonValue shot : shots[u"shots"].toArray()) {
        window.showLevel(shot[u"map"].toString());
        window.state().setCamera(Viewpoint{vectorOf(shot[u"camera"][u"origin"]), vectorOf(shot[u"camera"][u"angles"])});
        QJsonObject result{{u"out"_s, shot[u"out"]}, {u"map"_s, shot[u"map"]}};
        if (editor.select([](const LightSettings& light) { return light.surfaceLight > 0 && !light.sky; })) {
            // The second of two changes, as in a drag.
            for (const float factor : {1.5F, 2.0F})
                result[u"strengthMs"] = editor.time(
                    editor.adding("q3map_surfaceLight " + formatNumber(factor * editor.light().surfaceLight)));
        }
        if (editor.select([](const LightSettings& light) { return !light.suns.empty(); })) {
            const Span whole = window.workspace().selection().definition->outline().span;
            const QRegularExpression sun{uR"(^\s*(?:q3map_)?sun(?:ext)?(?:[ \t]+\S+){4}[ \t]+(\S+))"_s,
                                         QRegularExpression::CaseInsensitiveOption |
                                             QRegularExpression::MultilineOption};
            const auto found = sun.match(QString::fromLatin1(whole.in(window.document().bytes())));
            const Span azimuth{whole.begin + static_cast<std::uint32_t>(found.capturedStart(1)),
                               whole.begin + static_cast<std::uint32_t>(found.capturedEnd(1))};
            if (found.hasMatch())
                result[u"sunMs"] = editor.time({{azimuth, formatNumber(found.captured(1).toFloat() + 70)}});
        }
        if (editor.select([](const LightSettings& light) { return light.surfaceLight <= 0 && !light.sky; }))
            result[u"emitterMs"] = editor.time(editor.adding("q3map_surfaceLight 500"));
        results.append(result);
    }
    return {{u"shots"_s, results}};
}

QJsonObject measureMemory(const GameOptions& game) {
    BenchWindow window{game, {640, 480}};
    const auto files = window.workspace().game()->files();
    std::vector<std::pair<std::size_t, QString>> levels;
    for (const GameFile* file : files->list("maps/", ".bsp")) {
        if (const auto bytes = files->read(*file))
            levels.emplace_back(bytes->size(), QString::fromStdString(file->path));
    }
    if (levels.size() < 2)
        qFatal("The game needs two levels");
    std::ranges::sort(levels, std::greater{});
    const QString largest = levels.front().second;
    window.showLevel(largest);
    window.startTyping();
    QJsonObject result{{u"largestLevel"_s, largest}, {u"peakMb"_s, megabytes(u"VmHWM"_s)}};

    // The first round fills the caches, which are bounded; growth would show from one round to the next.
    QJsonArray afterLevels{megabytes(u"VmRSS"_s)};
    for (int round = 0; round < 2; ++round) {
        for (std::size_t change = 1; change < 50; ++change)
            window.showLevel(levels[1 + change % (levels.size() - 1)].second);
        window.showLevel(largest);
        afterLevels.append(megabytes(u"VmRSS"_s));
    }
    QJsonArray afterEdits;
    for (qsizetype key = 1; key <= 10'000; ++key) {
        window.pressKey(key - 1);
        window.state().world();
        if (key % 10 == 0)
            QCoreApplication::processEvents();
        if (key % 2500 == 0)
            afterEdits.append(megabytes(u"VmRSS"_s));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    result.insert(u"mbAfterEach50Levels"_s, afterLevels);
    result.insert(u"mbAfterEach2500Edits"_s, afterEdits);
    result.insert(u"overallPeakMb"_s, megabytes(u"VmHWM"_s));
    return result;
}

}  // namespace

int main(int argc, char** argv) {
    shareOneHeap();
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    const QApplication application{argc, argv};
    const QStringList arguments = QCoreApplication::arguments();
    QFile file{arguments.value(2)};
    const QStringList parts{u"launch"_s, u"typing"_s, u"light"_s, u"memory"_s};
    const QJsonObject shots = arguments.size() == 3 && file.open(QIODevice::ReadOnly)
                                  ? QJsonDocument::fromJson(file.readAll()).object()
                                  : QJsonObject{};
    GameOptions game;
    for (const QJsonValue folder : shots[u"game"].toArray())
        game.baseGames << QFileInfo{file}.dir().absoluteFilePath(folder.toString());
    if (game.baseGames.isEmpty() || !parts.contains(arguments[1])) {
        QTextStream{stderr} << "usage: WindowBench launch|typing|light|memory SHOTS.json\n";
        return 2;
    }
    game.inputs << game.baseGames.takeLast();
    QJsonObject result;
    if (arguments[1] == u"launch")
        result = measureLaunch(game);
    else if (arguments[1] == u"light")
        result = measureLight(game, shots);
    else
        result = arguments[1] == u"typing" ? measureTyping(game, shots) : measureMemory(game);
    QTextStream{stdout} << QJsonDocument{result}.toJson();
    return 0;
}
