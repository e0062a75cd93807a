#include "widgets/viewport/ViewportPanel.h"

#include "widgets/common/Actions.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Shell.h"
#include "widgets/viewport/CaptureActions.h"
#include "widgets/viewport/ModelBar.h"
#include "widgets/viewport/NoticeButton.h"
#include "widgets/viewport/OptionActions.h"
#include "widgets/viewport/PictureView.h"
#include "widgets/viewport/PlaybackBar.h"
#include "widgets/viewport/SavedVersionKey.h"
#include "widgets/viewport/SceneActions.h"
#include "widgets/viewport/ViewInput.h"
#include "widgets/viewport/ViewOverlay.h"
#include "widgets/viewport/ViewScene.h"
#include "widgets/viewport/ViewSession.h"
#include "widgets/viewport/ViewSurface.h"
#include "widgets/viewport/ViewText.h"

#include <QShortcut>
#include <QToolBar>
#include <QVBoxLayout>

namespace lacquer {

// The scene belongs to the shell, so that it outlives every panel that shows it.
ViewportPanel::ViewportPanel(Shell& shell)
    : m_shell{shell}, m_scene{new ViewScene{shell.workspace(), &shell}},
      m_surface{new ViewSurface{*m_scene, savedBackend(shell.settings()), this}} {
    setFocusProxy(m_surface);
    auto* bar = new QToolBar{this};
    bar->setAccessibleName(tr("Viewport tools"));
    bar->setIconSize({16, 16});
    auto* scenes = new SceneActions{shell, *m_scene, *bar};
    m_surface->addActions(scenes->cameraActions());
    auto* gap = new QWidget{bar};
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    new NoticeButton{*m_scene, *m_surface, *bar};
    QAction* savedVersion = (new SavedVersionKey{*m_scene, this})->action();
    bar->addAction(savedVersion);
    new OptionActions{shell, *m_scene, *m_surface, *bar};
    auto* playback = new PlaybackBar{shell.workspace().playhead(), this};
    shell.addMenuActions(Menu::View, playback->menuActions() + QList<QAction*>{savedVersion});
    new CaptureActions{shell, *m_surface, *bar};
    new QShortcut{Qt::Key_Space, m_surface, playback->menuActions().front(), &QAction::trigger, Qt::WidgetShortcut};
    shell.addMenuActions(Menu::Window, {makeAction(this, "show-viewport", tr("Viewport"), nullptr, Qt::CTRL | Qt::Key_0,
                                                   [this] { setFocus(Qt::ShortcutFocusReason); })});

    auto* overlay = new ViewOverlay{*m_scene, *m_surface, scenes->openLevel()};
    auto* input = new ViewInput{*m_scene, m_surface};
    connect(input, &ViewInput::navigated, overlay, &ViewOverlay::dropHint);
    connect(input, &ViewInput::picked, this, &ViewportPanel::openMaterialAt);
    connect(input, &ViewInput::tried, this, &ViewportPanel::tryMaterialAt);
    connect(input, &ViewInput::inspected, this, &ViewportPanel::inspected);

    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(m_surface, 1);
    layout->addWidget(new ModelBar{*m_scene, this});
    layout->addWidget(playback);
    keepViewBetweenSessions(shell, *m_scene, *m_surface);
}

void ViewportPanel::tryMaterialAt(QPointF position) {
    if (m_surface->view() == nullptr || !m_scene->shown().compiled)
        return;
    const QPoint pixel = m_surface->pixelAt(position);
    const std::vector<PixelEvent> history =
        m_surface->view()->historyOf({pixel.x(), pixel.y()}, m_surface->view()->shownSeconds());
    const PixelEvent* hit = topmost(history);
    const bool takesOff = hit == nullptr || equalsIgnoringCase(hit->material, m_scene->options().triedOn) ||
                          equalsIgnoringCase(hit->material, m_scene->shown().name());
    m_scene->setOption(&ViewOptions::triedOn, takesOff ? std::string{} : std::string{hit->material});
}

void ViewportPanel::openMaterialAt(QPointF position) {
    if (m_scene->inScene()) {
        emit pickedInScene(position);
        return;
    }
    const QPoint pixel = m_surface->pixelAt(position);
    const LoadedPreview* preview = m_scene->loader().preview();
    // A shape wears only the selected material, and its backdrop is not the game's.
    if (m_surface->view() == nullptr || (preview != nullptr && preview->preview.spec.shape != PreviewShape::Model))
        return;
    const std::vector<PixelEvent> history =
        m_surface->view()->historyOf({pixel.x(), pixel.y()}, m_surface->view()->shownSeconds());
    const PixelEvent* hit = topmost(history);
    if (hit == nullptr || (preview != nullptr && equalsIgnoringCase(hit->material, m_scene->shown().name())))
        return;
    Workspace& workspace = m_shell.workspace();
    if (!workspace.revealMaterial(hit->material) && m_scene->inLevel()) {
        workspace.notify(
            Severity::Warning,
            tr("This surface asks for %1, but the game has no such script or image.").arg(shownName(hit->material)));
    }
}

}  // namespace lacquer
