#pragma once

#include "core/host/play/RunningGame.h"
#include "widgets/model/Tasks.h"

namespace lacquer {

class ProblemStore;
class Saver;
class Shell;
class ViewState;
class Workspace;

/// The command that saves, and shows in the real game what the viewport shows.
class TestInGame : public QObject {
    Q_OBJECT

public:
    TestInGame(Shell& shell, Saver& saver, ProblemStore& problems, ViewState& view);

signals:
    /// The player is in the level, with the files as they were last saved.
    void ready();

private:
    void saveAndPlay();
    void findEngineAndPlay();
    void prepare(const Engine& engine);
    void play(const Engine& engine, PlayPlan plan);
    bool chooseEngine();
    QString chosenEngine() const;
    QString gameKey() const;

    Shell& m_shell;
    Workspace& m_workspace;
    Saver& m_saver;
    ProblemStore& m_problems;
    ViewState& m_view;
    Task m_preparing;
    RunningGame m_game;
};

}  // namespace lacquer
