#include "widgets/viewport/ViewportPanel.h"

#include "core/host/DiskFile.h"
#include "widgets/common/Actions.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Shell.h"
#include "widgets/viewport/ViewInput.h"
#include "widgets/viewport/ViewOverlay.h"
#include "widgets/viewport/ViewSession.h"
#include "widgets/viewport/ViewState.h"
#include "widgets/viewport/beside/EnginePair.h"
#include "widgets/viewport/controls/CaptureActions.h"
#include "widgets/viewport/controls/ModelBar.h"
#include "widgets/viewport/controls/NoticeButton.h"
#include "widgets/viewport/controls/OptionActions.h"
#include "widgets/viewport/controls/PlaybackBar.h"
#include "widgets/viewport/controls/SavedVersionKey.h"
#include "widgets/viewport/controls/SubjectActions.h"
#include "widgets/viewport/light/SunHandle.h"
#include "widgets/viewport/picture/ViewSurface.h"
#include "widgets/viewport/sound/ViewSound.h"

#include <QAction>
#include <QShortcut>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace lacquer {

// The state belongs to the shell, so that it outlives every panel that shows it.
ViewportPanel::ViewportPanel(Shell& shell)
    : m_shell{shell}, m_state{new ViewState{shell.workspace(), &shell}},
      m_surface{new ViewSurface{*m_state, savedBackend(shell.settings()), this}} {
    setFocusProxy(m_surface);
    auto* bar = new QToolBar{this};
    bar->setAccessibleName(tr("Viewport tools"));
    bar->setIconSize({16, 16});
    auto* subjects = new SubjectActions{shell, *m_state, *bar};
    m_surface->addActions(subjects->cameraActions());
    auto* gap = new QWidget{bar};
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    addNoticeButton(*m_state, *m_surface, *bar);
    QAction* savedVersion = makeSavedVersionAction(*m_state, this);
    bar->addAction(savedVersion);
    auto* pictures = new EnginePair{*m_state, *m_surface, this};
    new OptionActions{shell, *m_state, *m_surface, *bar, *pictures->menu()};
    auto* playback = new PlaybackBar{shell.workspace().playhead(), this};
    QAction* sound = (new ViewSound{*m_state, this})->action();
    playback->layout()->addWidget(toolButtonFor(sound, playback));
    shell.addMenuActions(Menu::View, playback->menuActions() + QList<QAction*>{sound, savedVersion});
    addCaptureActions(shell, *m_surface, *bar);
    new QShortcut{Qt::Key_Space, m_surface, playback->menuActions().front(), &QAction::trigger, Qt::WidgetShortcut};

    auto* overlay = new ViewOverlay{*m_state, *m_surface, subjects->openLevel(), savedVersion};
    new SunHandle{*m_state, m_surface};
    auto* input = new ViewInput{*m_state, m_surface};
    connect(input, &ViewInput::navigated, overlay, &ViewOverlay::dropHint);
    connect(input, &ViewInput::picked, this, &ViewportPanel::openMaterialAt);
    connect(input, &ViewInput::tried, this, &ViewportPanel::tryMaterialAt);
    connect(input, &ViewInput::inspected, this, &ViewportPanel::inspected);

    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(pictures, 1);
    layout->addWidget(new ModelBar{*m_state, this});
    layout->addWidget(playback);
    keepViewBetweenSessions(shell, *m_state, *m_surface);
}

void ViewportPanel::tryMaterialAt(QPointF position) {
    if (!m_state->shown().compiled)
        return;
    const std::string hit = m_surface->materialAt(position);
    const bool takesOff =
        equalsIgnoringCase(hit, m_state->options().triedOn) || equalsIgnoringCase(hit, m_state->shown().name());
    m_state->setOption(&ViewOptions::triedOn, takesOff ? std::string{} : hit);
}

void ViewportPanel::openMaterialAt(QPointF position) {
    if (m_state->inScene()) {
        emit pickedInScene(position);
        return;
    }
    // A shape wears only the selected material, and its backdrop is not the game's.
    const std::string hit = m_state->inLevel() || m_state->onModel() ? m_surface->materialAt(position) : std::string{};
    if (hit.empty() || (m_state->onModel() && equalsIgnoringCase(hit, m_state->shown().name())))
        return;
    Workspace& workspace = m_shell.workspace();
    if (!workspace.revealMaterial(hit) && m_state->inLevel()) {
        workspace.notify(Severity::Warning,
                         tr("This surface asks for %1, but the game has no such script or image.").arg(toQString(hit)));
    }
}

}  // namespace lacquer
