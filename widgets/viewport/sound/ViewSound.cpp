#include "widgets/viewport/sound/ViewSound.h"

#include "widgets/common/Actions.h"
#include "widgets/common/Theme.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/viewport/ViewState.h"

#include <QAction>

namespace lacquer {

ViewSound::ViewSound(ViewState& state, QObject* parent)
    : QObject{parent}, m_state{state}, m_action{makeToggle(this, "sound", tr("Sound"), "muted", Qt::CTRL | Qt::Key_F7,
                                                           [this](bool isOn) { switchTo(isOn); })} {
    m_ticker.setInterval(40);
    connect(&m_ticker, &QTimer::timeout, this, &ViewSound::followTime);
    connect(&state.workspace().playhead(), &Playhead::changed, this, &ViewSound::followTime);
    connect(&state, &ViewState::stateChanged, this, &ViewSound::followView);
}

void ViewSound::switchTo(bool isOn) {
    m_action->setIcon(themeIcon(isOn ? "sound" : "muted"));
    m_task.cancel();
    m_ticker.stop();
    m_mixer = nullptr;
    m_wanted.reset();
    m_voices = {};
    m_hasSpoken = false;
    if (!isOn)
        return;
    // A sound server can take seconds to answer.
    m_task = m_state.workspace().tasks().run(
        {}, this, [open = m_open](const Progress&) { return open(); },
        [this](const Result<std::shared_ptr<Mixer>>& mixer) {
            if (!mixer) {
                m_state.workspace().notify(Severity::Warning, translated(mixer.failure().message));
                m_action->setChecked(false);
                return;
            }
            m_mixer = *mixer;
            m_ticker.start();
            followView();
        });
}

std::vector<SoundCue> ViewSound::cues() const {
    if (m_state.inLevel())
        return cuesOf(*m_state.viewer()->world().level());
    if (m_state.inScene())
        return cuesOf(m_state.editor().document(), *m_state.workspace().game());
    const auto& compiled = m_state.shown().compiled;
    return compiled && m_state.options().videos ? cuesOf(compiled->material) : std::vector<SoundCue>{};
}

void ViewSound::followView() {
    if (!m_mixer)
        return;
    const std::pair wanted{cues(), m_state.workspace().game()->files()};
    if (std::exchange(m_wanted, wanted) == wanted)
        return;
    m_task.cancel();
    m_task = m_state.workspace().tasks().run(
        {}, this,
        [wanted, last = m_voices](const Progress& progress) {
            return loadVoices(*wanted.second, wanted.first, last, progress);
        },
        [this](Voices voices) {
            const auto english = [](const Message& message) { return message.english(); };
            const bool isFirst = !std::exchange(m_hasSpoken, true);
            if (!voices.problems.empty() &&
                !std::ranges::equal(voices.problems, m_voices.problems, {}, english, english))
                m_state.workspace().notify(Severity::Warning, tr("Sounds that cannot be played: %1. %2")
                                                                  .arg(voices.problems.size())
                                                                  .arg(translated(voices.problems.front())));
            else if (isFirst && voices.all.empty())
                m_state.workspace().notify(
                    Severity::Hint, tr("Nothing on view has a sound. Levels, videos and a scene's sound objects do."));
            m_voices = std::move(voices);
            m_mixer->setVoices(m_voices.all);
            followTime();
        });
}

void ViewSound::followTime() {
    if (!m_mixer)
        return;
    const Playhead& playhead = m_state.workspace().playhead();
    const Camera camera = m_state.hasPicture() && m_state.world() != nullptr
                              ? m_state.sceneAt(playhead.seconds(), {640, 480}).camera
                              : Camera{};
    m_mixer->follow({camera.origin, axesFromAngles(camera.angles), playhead.seconds(),
                     playhead.isPlaying() ? playhead.speed() : 0});
}

}  // namespace lacquer
