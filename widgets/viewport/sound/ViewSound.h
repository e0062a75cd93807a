#pragma once

#include "core/host/sound/Mixer.h"
#include "widgets/model/Tasks.h"

#include <QTimer>

class QAction;

namespace lacquer {

class ViewState;

/// Plays what is on view, as heard from the camera. It starts muted, and touches no device until it is switched on.
class ViewSound : public QObject {
    Q_OBJECT

public:
    ViewSound(ViewState& state, QObject* parent);

    QAction* action() const { return m_action; }
    /// In place of the system's device. A worker calls it.
    void setOutput(std::function<Result<std::shared_ptr<Mixer>>()> open) { m_open = std::move(open); }

private:
    void switchTo(bool isOn);
    std::vector<SoundCue> cues() const;
    void followView();
    void followTime();

    ViewState& m_state;
    QAction* m_action;
    std::function<Result<std::shared_ptr<Mixer>>()> m_open = &Mixer::open;
    /// Null while it is muted.
    std::shared_ptr<Mixer> m_mixer;
    /// What the voices are loaded or being loaded for.
    std::optional<std::pair<std::vector<SoundCue>, std::shared_ptr<const FileSystem>>> m_wanted;
    Voices m_voices;
    bool m_hasSpoken = false;
    Task m_task;
    QTimer m_ticker;
};

}  // namespace lacquer
