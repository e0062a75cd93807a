#pragma once

#include "core/light/LevelRelighter.h"
#include "renderer/World.h"
#include "widgets/model/Tasks.h"

#include <QDateTime>
#include <QTimer>

namespace lacquer {

class Workspace;

/// Keeps the light of the level on view up with the edits: first what is in view, then the rest.
class LevelLight : public QObject {
    Q_OBJECT

public:
    LevelLight(Workspace& workspace, std::function<LightView()> view);

    /// `stamp` tells one compile of the level from the next. The level is empty for none.
    void follow(const std::string& level, const std::string& stamp);

    /// Empty while the level has its compiled light.
    const ShownLight& shown() const { return m_shown; }
    /// For a moment after an edit that is likely to change it.
    bool isImminent() const { return m_patience.isActive(); }
    bool isRefining() const { return m_shown.level && !m_isFinal; }
    /// Null until the level has been read.
    const std::shared_ptr<LevelRelighter>& relighter() const { return m_relighter; }

signals:
    void changed();

private:
    struct Compile {
        std::string stamp;
        GamePointer game;
    };
    struct Round {
        std::optional<RelitLevel> relit;
        std::shared_ptr<const Level> level;
    };

    void forgetCompiles();
    GamePointer gameCompiledWith(const std::string& level, const std::string& stamp);
    void prepareSelection();
    void followEdit();
    void run(LightEffort effort);
    void show(LightEffort effort, const Result<Round>& round);

    Workspace& m_workspace;
    std::function<LightView()> m_view;
    /// The game as it was opened, and when.
    GamePointer m_firstGame;
    QDateTime m_openedAt;
    /// What each level is taken to have been compiled with. Saving a script does not change that.
    std::map<std::string, Compile> m_compiles;
    std::tuple<std::string, std::string, Dialect> m_followed;

    std::shared_ptr<LevelRelighter> m_relighter;
    ShownLight m_shown;
    /// The level with its compiled light, laid out as a glance needs it. Null until one was likely.
    std::shared_ptr<const Level> m_laidOut;
    bool m_selectionEmits = false;
    bool m_isFinal = false;
    bool m_isBehind = false;
    Task m_glance;
    Task m_refining;
    Task m_preparing;
    QTimer m_rest;
    QTimer m_patience;
};

}  // namespace lacquer
