#pragma once

#include <QElapsedTimer>
#include <QObject>

namespace lacquer {

/// The one clock of everything that animates. It has no timer: whoever draws asks for the time, and calls
/// `announceFrame()` so that others can follow along.
class Playhead : public QObject {
    Q_OBJECT

public:
    explicit Playhead(QObject* parent = nullptr);

    double seconds() const;
    bool isPlaying() const { return m_playing; }
    double speed() const { return m_speed; }

    void setSeconds(double seconds);
    void setPlaying(bool playing);
    void setSpeed(double speed);
    void announceFrame() { emit ticked(seconds()); }

signals:
    /// After a seek, a start, a stop or a change of speed.
    void changed();
    /// After `changed`, and with each frame drawn.
    void ticked(double seconds);

private:
    void restart(double seconds, bool playing, double speed);

    QElapsedTimer m_clock;
    double m_start = 0;
    double m_speed = 1;
    bool m_playing = true;
};

}  // namespace lacquer
