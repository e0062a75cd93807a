#pragma once

#include <QWidget>

class QDoubleSpinBox;
class QSlider;

namespace lacquer {

class Playhead;

/// Play, pause and scrub. The slider covers ten seconds at a time, since a material's time never ends.
class PlaybackBar : public QWidget {
    Q_OBJECT

public:
    explicit PlaybackBar(Playhead& playhead, QWidget* parent = nullptr);

    const QList<QAction*>& menuActions() const { return m_menuActions; }

private:
    void showTime(double seconds);
    void showState();
    void seek(double seconds);

    Playhead& m_playhead;
    QAction* m_play;
    QList<QAction*> m_menuActions;
    QSlider* m_slider;
    QDoubleSpinBox* m_time;
    double m_sliderStart = 0;
    bool m_resumes = false;
};

}  // namespace lacquer
