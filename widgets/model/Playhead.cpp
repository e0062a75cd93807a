#include "widgets/model/Playhead.h"

#include <algorithm>

namespace lacquer {

Playhead::Playhead(QObject* parent) : QObject{parent} {
    m_clock.start();
}

double Playhead::seconds() const {
    return m_playing ? m_start + static_cast<double>(m_clock.nsecsElapsed()) * 1e-9 * m_speed : m_start;
}

void Playhead::setSeconds(double seconds) {
    restart(std::max(seconds, 0.0), m_playing, m_speed);
}

void Playhead::setPlaying(bool playing) {
    if (playing != m_playing)
        restart(seconds(), playing, m_speed);
}

void Playhead::setSpeed(double speed) {
    restart(seconds(), m_playing, speed);
}

void Playhead::restart(double seconds, bool playing, double speed) {
    m_start = seconds;
    m_playing = playing;
    m_speed = speed;
    m_clock.restart();
    emit changed();
    emit ticked(m_start);
}

}  // namespace lacquer
