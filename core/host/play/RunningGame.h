#pragma once

#include "core/host/play/PrivateHome.h"
#include "core/jobs/play/ConsoleLine.h"

#include <QProcess>
#include <QTimer>

namespace lacquer {

/// Starts the real game on a plan, follows its console, and keeps it up to date. The game ends with this object.
class RunningGame {
public:
    /// Each is called from the event loop, and must be set.
    struct Listener {
        /// The player is in the level, or the game has read its files again.
        std::function<void()> ready;
        /// Once for each thing that the console says about the user's materials, until the next `play`.
        std::function<void(const Problem&)> problem;
        /// The game could not start, or could not load the level.
        std::function<void(const Message&)> failed;
        /// Not called when it ends in order to be started again.
        std::function<void()> ended;
    };

    enum class Step { Started, Reloaded, Restarted };

    explicit RunningGame(Listener listener);
    RunningGame(const RunningGame&) = delete;
    RunningGame& operator=(const RunningGame&) = delete;
    ~RunningGame();

    /// A game that runs already is told to reload if it listens and was started alike, and is otherwise restarted.
    Result<Step> play(const Engine& engine, PlayPlan plan);

private:
    Result<> start();
    Result<> reload();
    void askToEnd();
    void readConsole();
    void follow(const ConsoleLine& line);
    void finish();

    Listener m_listener;
    std::optional<PrivateHome> m_home;
    Engine m_engine;
    PlayPlan m_plan;
    Launch m_launch;
    /// Of the layers, the level and the view that the game last loaded.
    QString m_loaded;
    bool m_listens = false;
    bool m_inLevel = false;
    bool m_rereading = false;
    /// It is loading a level, and will keep the images that it has.
    bool m_hasStaleImages = false;
    bool m_restarting = false;
    std::set<std::string> m_reported;
    /// The best hint at why the game ended, should it.
    std::string m_lastWords;
    QTimer m_patience;
    QProcess m_process;
};

}  // namespace lacquer
