#include "widgets/play/TestInGame.h"

#include "core/host/DiskFile.h"
#include "widgets/common/Actions.h"
#include "widgets/files/Saver.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/play/EngineDialog.h"
#include "widgets/problems/ProblemStore.h"
#include "widgets/shell/Shell.h"
#include "widgets/viewport/ViewState.h"

#include <QSettings>

namespace lacquer {
namespace {

constexpr const char* enginesSetting = "play/engines";

}  // namespace

TestInGame::TestInGame(Shell& shell, Saver& saver, ProblemStore& problems, ViewState& view)
    : QObject{&shell}, m_shell{shell}, m_workspace{shell.workspace()}, m_saver{saver}, m_problems{problems},
      m_view{view},
      m_game{{.ready =
                  [this] {
                      m_workspace.notify(Severity::Hint, tr("The game shows what you saved."));
                      emit ready();
                  },
              .problem =
                  [this](const Problem& problem) {
                      m_problems.addFromGame(problem);
                      m_shell.showPanel(PanelId::Problems);
                  },
              .failed = [this](const Message& message) { m_workspace.notify(Severity::Error, translated(message)); },
              .ended = [this] { m_workspace.notify(Severity::Hint, tr("The game has ended.")); }}} {
    QAction* test =
        makeAction(this, "testInGame", tr("&Test in Game"), "gamepad", Qt::Key_F4, [this] { saveAndPlay(); });
    QAction* choose =
        makeAction(this, "chooseEngine", tr("Choose the Game's Pro&gram…"), nullptr, {}, [this] { chooseEngine(); });
    shell.addMenuActions(Menu::Game, {test, choose});
    shell.addQuickActions({test});
    const auto enable = [this, test, choose] {
        test->setEnabled(!m_workspace.options().inputs.isEmpty());
        choose->setEnabled(test->isEnabled());
    };
    connect(&m_workspace, &Workspace::filesChanged, this, enable);
    connect(&m_workspace, &Workspace::gameOpened, this, [this] { m_preparing.cancel(); });
    enable();
}

void TestInGame::saveAndPlay() {
    if (m_workspace.level().isEmpty() && m_workspace.selection().name().empty()) {
        m_workspace.notify(Severity::Warning, tr("Select a material or show a level, to see it in the game."));
        return;
    }
    // Saving may have put a folder on top of the game, and other programs may have added files.
    if (m_saver.saveAll(m_workspace.documents()))
        m_workspace.reload(m_workspace.options(), [this] { findEngineAndPlay(); });
}

void TestInGame::findEngineAndPlay() {
    m_preparing.cancel();
    m_preparing = m_workspace.tasks().run(
        tr("Looking for the game"), this,
        [game = m_workspace.savedGame(), chosen = chosenEngine()](const Progress&) {
            return findEngine(*game, chosen);
        },
        [this](const Result<Engine>& engine) {
            if (engine)
                prepare(*engine);
            else if (chooseEngine())
                findEngineAndPlay();
        });
}

void TestInGame::prepare(const Engine& engine) {
    PlayRequest request{.level = m_workspace.level().toStdString()};
    if (request.level.empty())
        request.material = m_workspace.selection().name();
    else if (m_view.level() == m_workspace.level())
        request.view = m_view.viewpoint();
    m_preparing = m_workspace.tasks().run(
        tr("Preparing the game"), this,
        [engine, game = m_workspace.savedGame(), request,
         relighter = request.view ? m_view.light().relighter() : nullptr](const Progress& progress) {
            PlayRequest lit = request;
            // A level that cannot be relit is played as it was compiled, as the viewport shows it.
            if (const auto relit = relighter ? relighter->relight(game, LightEffort::Whole, {}, progress) : Failure{};
                relit && *relit)
                lit.relitFiles = (*relit)->filesAt(relighter->path());
            return planPlayIn(engine, game, lit);
        },
        [this, engine](Result<PlayPlan> plan) {
            if (plan)
                play(engine, std::move(*plan));
            else
                m_workspace.notify(Severity::Error, translated(plan.failure().message));
        });
}

void TestInGame::play(const Engine& engine, PlayPlan plan) {
    m_problems.clearFromGame();
    for (const Problem& problem : plan.problems)
        m_problems.addFromGame(problem);
    const Result<RunningGame::Step> step = m_game.play(engine, std::move(plan));
    if (!step)
        m_workspace.notify(Severity::Error, translated(step.failure().message));
    else if (*step == RunningGame::Step::Reloaded)
        m_workspace.notify(Severity::Hint, tr("Reloading the game…"));
    else
        m_workspace.notify(Severity::Hint, tr("Starting %1…").arg(QFileInfo{engine.program}.fileName()));
}

bool TestInGame::chooseEngine() {
    EngineDialog dialog{chosenEngine(), &m_shell};
    if (dialog.exec() != QDialog::Accepted)
        return false;
    QVariantMap engines = m_shell.settings().value(enginesSetting).toMap();
    engines[gameKey()] = dialog.program();
    m_shell.settings().setValue(enginesSetting, engines);
    return true;
}

QString TestInGame::chosenEngine() const {
    return m_shell.settings().value(enginesSetting).toMap().value(gameKey()).toString();
}

/// The weakest folder, so that all the mods of a game share its program.
QString TestInGame::gameKey() const {
    return toQStrings(m_workspace.savedGame()->files()->roots()).value(0);
}

}  // namespace lacquer
