#include "widgets/viewport/controls/PlaybackBar.h"

#include "widgets/common/Actions.h"
#include "widgets/common/Theme.h"
#include "widgets/model/Playhead.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QSlider>
#include <QToolButton>

#include <cmath>

namespace lacquer {
namespace {

constexpr int sliderSeconds = 10;
constexpr double stepSeconds = 0.05;

QComboBox* makeSpeedBox(Playhead& playhead, QWidget* parent) {
    auto* box = new QComboBox{parent};
    box->setObjectName(QStringLiteral("playSpeed"));
    box->setAccessibleName(PlaybackBar::tr("Speed"));
    box->setToolTip(box->accessibleName());
    for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0})
        box->addItem(QStringLiteral("%1×").arg(speed), speed);
    box->setCurrentIndex(box->findData(playhead.speed()));
    QObject::connect(box, &QComboBox::currentIndexChanged, &playhead,
                     [box, &playhead] { playhead.setSpeed(box->currentData().toDouble()); });
    return box;
}

}  // namespace

PlaybackBar::PlaybackBar(Playhead& playhead, QWidget* parent)
    : QWidget{parent}, m_playhead{playhead}, m_slider{new QSlider{Qt::Horizontal, this}},
      m_time{new QDoubleSpinBox{this}} {
    m_play = makeAction(this, "playPause", tr("Play or Pause"), "pause", Qt::Key_F7,
                        [this] { m_playhead.setPlaying(!m_playhead.isPlaying()); });
    auto* rewind = makeAction(this, "rewind", tr("Rewind"), "rewind", Qt::SHIFT | Qt::Key_F7,
                              [this] { m_playhead.setSeconds(0); });
    m_menuActions = {m_play, rewind};

    m_slider->setObjectName(QStringLiteral("timeline"));
    m_slider->setAccessibleName(tr("Timeline"));
    m_slider->setRange(0, sliderSeconds * 1000 - 1);
    m_slider->setSingleStep(static_cast<int>(stepSeconds * 1000));
    m_slider->setPageStep(1000);
    connect(m_slider, &QSlider::sliderPressed, this, [this] {
        m_resumes = m_playhead.isPlaying();
        m_playhead.setPlaying(false);
    });
    connect(m_slider, &QSlider::sliderReleased, this, [this] { m_playhead.setPlaying(m_resumes); });
    connect(m_slider, &QSlider::valueChanged, this,
            [this](int milliseconds) { m_playhead.setSeconds(m_sliderStart + milliseconds / 1000.0); });

    m_time->setObjectName(QStringLiteral("time"));
    m_time->setAccessibleName(tr("Time in seconds"));
    m_time->setToolTip(m_time->accessibleName());
    m_time->setLocale(QLocale::c());
    m_time->setRange(0, 999999);
    m_time->setSingleStep(stepSeconds);
    m_time->setSuffix(QStringLiteral(" ") + tr("s", "seconds"));
    m_time->setAlignment(Qt::AlignRight);
    m_time->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_time->setKeyboardTracking(false);
    m_time->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("00000.00 s")) + 8);
    connect(m_time, &QDoubleSpinBox::valueChanged, this, &PlaybackBar::seek);

    auto* layout = new QHBoxLayout{this};
    layout->setContentsMargins(4, 2, 4, 2);
    layout->setSpacing(4);
    layout->addWidget(toolButtonFor(m_play, this));
    layout->addWidget(toolButtonFor(rewind, this));
    layout->addWidget(m_slider, 1);
    layout->addWidget(m_time);
    layout->addWidget(makeSpeedBox(playhead, this));

    connect(&playhead, &Playhead::ticked, this, &PlaybackBar::showTime);
    connect(&playhead, &Playhead::changed, this, &PlaybackBar::showState);
    showState();
}

void PlaybackBar::seek(double seconds) {
    m_playhead.setPlaying(false);
    m_playhead.setSeconds(seconds);
}

void PlaybackBar::showState() {
    m_play->setIcon(themeIcon(m_playhead.isPlaying() ? "pause" : "play"));
}

void PlaybackBar::showTime(double seconds) {
    // What the user is typing or dragging stays.
    if (!m_time->hasFocus() || !m_playhead.isPlaying()) {
        const QSignalBlocker blocker{m_time};
        m_time->setValue(seconds);
    }
    if (!m_slider->isSliderDown()) {
        const QSignalBlocker blocker{m_slider};
        m_sliderStart = std::floor(seconds / sliderSeconds) * sliderSeconds;
        m_slider->setValue(qRound((seconds - m_sliderStart) * 1000));
    }
}

}  // namespace lacquer
