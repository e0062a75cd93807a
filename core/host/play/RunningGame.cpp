#include "core/host/play/RunningGame.h"

#include "core/host/play/PlaySystem.h"
#include "core/jobs/play/ConsoleProblems.h"
#include "core/script/DialectLaunch.h"

#include <QDir>

namespace lacquer {
namespace {

constexpr int quitMilliseconds = 2000;
constexpr qint64 longestConsoleLine = 4096;

}  // namespace

RunningGame::RunningGame(Listener listener) : m_listener{std::move(listener)} {
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    endWithUs(m_process);
    m_patience.setSingleShot(true);
    m_patience.setInterval(quitMilliseconds);
    QObject::connect(&m_patience, &QTimer::timeout, &m_process, &QProcess::kill);
    QObject::connect(&m_process, &QProcess::readyRead, &m_process, [this] { readConsole(); });
    QObject::connect(&m_process, &QProcess::finished, &m_process, [this] { finish(); });
}

RunningGame::~RunningGame() {
    m_process.disconnect();
    if (m_process.state() != QProcess::NotRunning) {
        askToEnd();
        m_process.waitForFinished(quitMilliseconds);
    }
}

Result<RunningGame::Step> RunningGame::play(const Engine& engine, PlayPlan plan) {
    if (!m_home) {
        Result<PrivateHome> home = PrivateHome::claim();
        if (!home)
            return home.failure();
        m_home = std::move(*home);
    }
    const Launch launch = launchFor(engine, plan.engine, m_home->path());
    const bool alike = launch == m_launch && engine.program == m_engine.program;
    m_launch = launch;
    m_engine = engine;
    m_plan = std::move(plan);
    m_reported.clear();

    const bool runs = m_process.state() != QProcess::NotRunning;
    if (runs && (m_restarting || !alike || !m_listens)) {
        m_restarting = true;
        askToEnd();
        m_patience.start();
        return Step::Restarted;
    }
    if (const Result<> done = runs ? reload() : start(); !done)
        return done.failure();
    return runs ? Step::Reloaded : Step::Started;
}

Result<> RunningGame::start() {
    m_listens = m_inLevel = m_rereading = m_hasStaleImages = false;
    m_lastWords.clear();
    if (Result<> prepared = m_home->prepare(m_engine, m_launch); !prepared)
        return prepared;
    const Result<QString> layers = m_home->layOut(m_plan, m_launch);
    if (!layers)
        return layers.failure();
    m_loaded = *layers + QString::number(m_plan.sceneHash);

    QStringList arguments;
    for (const std::string& argument : launchArguments(m_launch, m_plan.level))
        arguments << QString::fromStdString(argument);
    // Some engines look for their game in the working folder.
    m_process.setWorkingDirectory(QFileInfo{m_engine.program}.absolutePath());
    m_process.start(m_engine.program, arguments);
    if (!m_process.waitForStarted())
        return Failure{{LACQUER_TR_NOOP("Cannot start %1: %2"),
                        QDir::toNativeSeparators(m_engine.program).toStdString(),
                        m_process.errorString().toStdString()}};
    if (launchRulesOf(m_launch.dialect).style == LaunchStyle::Quake3)
        m_process.write(QByteArray::fromStdString(askIfListeningCommand()));
    return {};
}

Result<> RunningGame::reload() {
    const Result<QString> layers = m_home->layOut(m_plan, m_launch);
    if (!layers)
        return layers.failure();
    const QString wanted = *layers + QString::number(m_plan.sceneHash);
    m_rereading = std::exchange(m_loaded, wanted) == wanted && m_inLevel;
    m_hasStaleImages = !m_rereading && launchRulesOf(m_launch.dialect).keepsImagesOverLevels;
    m_process.write(QByteArray::fromStdString(m_rereading ? std::string{rereadCommand} + askIfListeningCommand()
                                                          : loadLevelCommand(m_plan.level)));
    return {};
}

void RunningGame::askToEnd() {
    // The command also reaches a game that a launcher script has started as its child.
    m_process.write(quitCommand.data(), std::ssize(quitCommand));
    if (!m_listens)
        m_process.terminate();
}

void RunningGame::readConsole() {
    const bool hasEnded = m_process.state() == QProcess::NotRunning;
    while (m_process.canReadLine() || m_process.bytesAvailable() > (hasEnded ? 0 : longestConsoleLine)) {
        const QByteArray bytes = m_process.readLine(longestConsoleLine);
        if (!m_restarting)
            follow(parseConsoleLine({bytes.constData(), static_cast<std::size_t>(bytes.size())}));
    }
}

void RunningGame::follow(const ConsoleLine& line) {
    using enum ConsoleLine::Kind;
    if (!line.text.empty())
        m_lastWords = line.text;
    switch (line.kind) {
    case Listening:
        m_listens = true;
        if (std::exchange(m_rereading, false) && m_inLevel)
            m_listener.ready();
        break;
    case Arrived:
        m_inLevel = true;
        m_rereading = std::exchange(m_hasStaleImages, false);
        if (m_rereading)
            m_process.write(QByteArray::fromStdString(std::string{rereadCommand} + askIfListeningCommand()));
        else
            m_listener.ready();
        break;
    case LevelLeft:
        m_inLevel = false;
        break;
    case FoldersIgnored:
        m_listener.failed({LACQUER_TR_NOOP("%1 reads no .pk3dir folders, so it cannot see your loose files. Choose a "
                                           "newer engine, such as ioquake3."),
                           QFileInfo{m_engine.program}.fileName().toStdString()});
        break;
    case Warning:
    case Error:
        if (m_reported.size() >= limits::problems || !m_reported.insert(line.text).second)
            break;
        if (const std::optional<Problem> problem = placeConsoleLine(*m_plan.game, line))
            m_listener.problem(*problem);
        if (line.kind == Error)
            m_listener.failed({LACQUER_TR_NOOP("The game says: %1"), line.text});
        break;
    case Other:
        break;
    }
}

void RunningGame::finish() {
    m_patience.stop();
    readConsole();
    if (std::exchange(m_restarting, false)) {
        const Result<> started = start();
        if (started)
            return;
        m_listener.failed(started.failure().message);
    } else if (m_process.exitStatus() != QProcess::NormalExit || m_process.exitCode() != 0) {
        m_listener.failed(
            m_lastWords.empty()
                ? Message{LACQUER_TR_NOOP("The game ended with an error, and did not say why.")}
                : Message{LACQUER_TR_NOOP("The game ended with an error. Its last words: %1"), m_lastWords});
    }
    m_listener.ended();
}

}  // namespace lacquer
