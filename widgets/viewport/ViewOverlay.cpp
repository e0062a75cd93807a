#include "widgets/viewport/ViewOverlay.h"

#include "core/game/UsageIndex.h"
#include "core/host/DiskFile.h"
#include "renderer/preview/Suitability.h"
#include "widgets/common/Actions.h"
#include "widgets/common/Banner.h"
#include "widgets/common/EmptyState.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/viewport/ViewState.h"
#include "widgets/viewport/picture/PictureCaption.h"
#include "widgets/viewport/picture/PictureView.h"
#include "widgets/viewport/picture/ViewSurface.h"

#include <QLabel>
#include <QVBoxLayout>

namespace lacquer {
namespace {

/// As a new material is, until a map that uses it is compiled.
bool selectionIsInNoLevel(const Workspace& workspace) {
    const Selection& selection = workspace.selection();
    return selection.definition && workspace.usageIndex() && !workspace.usageIndex()->isUsedByLevel(selection.name());
}

}  // namespace

ViewOverlay::ViewOverlay(ViewState& state, ViewSurface& surface, QAction* openLevel, const QAction* savedVersion)
    : QObject{&surface}, m_state{state}, m_surface{surface}, m_savedVersion{savedVersion},
      m_empty{new EmptyState{"material", &surface}}, m_noOpenGl{new EmptyState{"error", &surface}},
      m_banner{new Banner{&surface}}, m_loading{new Banner{&surface}},
      m_caption{new PictureCaption{"viewCaption", &surface}} {
    m_empty->setObjectName(QStringLiteral("viewEmpty"));
    m_empty->setText(tr("No material to show"), tr("Pick one under Materials, put the caret in one, or open a level."));
    m_empty->addButton(openLevel);
    m_noOpenGl->setObjectName(QStringLiteral("viewProblem"));
    m_asInGame = makeToggle(this, "showAsInGame", tr("Show as in Game"), nullptr, {},
                            [this](bool on) { m_state.setOption(&ViewOptions::asInGame, on); });
    m_banner->setObjectName(QStringLiteral("viewBanner"));
    m_banner->addButton(m_asInGame);
    m_loading->setObjectName(QStringLiteral("viewLoading"));
    m_loading->addButton(makeAction(this, "cancelLevel", tr("Cancel"), nullptr, {}, [this] { m_state.cancelLevel(); }));
    // A click on a banner is not meant for the surface behind it.
    for (QWidget* cover : std::initializer_list<QWidget*>{m_banner, m_loading, m_empty, m_noOpenGl})
        cover->setAttribute(Qt::WA_NoMousePropagation);

    auto* layout = new QVBoxLayout{&surface};
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_loading);
    layout->addWidget(m_banner);
    layout->addStretch();
    layout->addWidget(m_caption, 0, Qt::AlignLeft);

    connect(&state, &ViewState::stateChanged, this, &ViewOverlay::refresh);
    connect(&state, &ViewState::loadingChanged, this, &ViewOverlay::refresh);
    connect(&state.editor(), &SceneEditor::edited, this, [this] {
        if (!std::exchange(m_knowsScene, true))
            refreshCaption();
    });
    const auto followView = [this] {
        refresh();
        // What a back end can do is known with its first frame.
        connect(&m_surface, &ViewSurface::frameDrawn, this, &ViewOverlay::refreshCaption,
                static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
    };
    connect(&surface, &ViewSurface::viewChanged, this, followView);
    followView();
}

void ViewOverlay::dropHint() {
    if (!std::exchange(m_state.inLevel() ? m_knowsFlight : m_knowsOrbit, true))
        refreshCaption();
}

void ViewOverlay::refresh() {
    refreshEmptyState();
    refreshBanner();
    refreshCaption();
    if (const QString level = m_state.loadingLevel(); level.isEmpty())
        m_loading->hide();
    else
        m_loading->showMessage(Severity::Hint, tr("Loading %1…").arg(level));
}

void ViewOverlay::refreshEmptyState() {
    const bool hasView = m_surface.view() != nullptr;
    m_empty->setVisible(hasView && !m_state.shown().compiled && m_state.workspace().level().isEmpty() &&
                        !m_state.wantsScene());
    m_noOpenGl->setVisible(!hasView);
    if (!hasView) {
        m_noOpenGl->setText(tr("No picture: OpenGL is not usable"),
                            tr("%1 Editing, checking and exporting still work.").arg(m_surface.problem()));
    }
}

QString ViewOverlay::whatTheGameDoes() const {
    const Workspace& workspace = m_state.workspace();
    if (!workspace.material())
        return tr("The game finds no material here.");
    switch (workspace.material()->verdict) {
    case Verdict::Accepted:
        break;
    case Verdict::NothingToDraw:
        return tr("There is no stage, sky or fog. On a visible surface, the game draws its dark grid.");
    case Verdict::MissingImage:
        if (const std::optional<std::string> image = workspace.material()->firstMissingImage())
            return tr("The image %1 is missing, so the game draws its dark grid.").arg(toQString(*image));
        return tr("An image is missing, so the game draws its dark grid.");
    case Verdict::Rejected:
        return tr("The game rejects this material and draws its dark grid.");
    case Verdict::FileSkipped:
        return tr("The game skips this whole file.");
    case Verdict::StopsLoading:
        return tr("The game stops loading a level that uses this material.");
    case Verdict::StopsDrawing:
        return tr("The game ends when this material comes into view.");
    }
    return {};
}

void ViewOverlay::refreshBanner() {
    const ShownMaterial& shown = m_state.shown();
    const bool asInGame = m_state.options().asInGame;
    m_asInGame->setVisible(shown.reading != Reading::Game);
    m_asInGame->setChecked(asInGame);

    QStringList sentences{shown.compiled ? whatTheGameDoes() : QString{}};
    Severity severity = Severity::Error;
    if (shown.reading == Reading::UnusedCopy) {
        severity = Severity::Hint;
        sentences = QStringList{asInGame ? tr("This is what the game draws in place of the selected copy.")
                                         : tr("This is the selected copy, which the game does not use.")};
    } else if (shown.reading == Reading::Recovered && !asInGame) {
        sentences << tr("This is what the text seems to mean.");
    } else if (shown.reading == Reading::Stale && !asInGame) {
        sentences << tr("This picture is stale: it is the last good one.");
    } else if (shown.compiled && shown.compiled->verdict == Verdict::NothingToDraw) {
        severity = Severity::Hint;
    }
    const QString text = sentences.join(u' ').trimmed();
    if (text.isEmpty() || m_surface.view() == nullptr)
        m_banner->hide();
    else if (m_banner->isHidden() || text != m_banner->text())
        m_banner->showMessage(severity, text);
}

void ViewOverlay::refreshCaption() {
    const ViewOptions& options = m_state.options();
    const Preview* preview = m_state.preview();
    QStringList parts;
    if (preview != nullptr && !m_state.viewer()->problem().empty())
        parts << translated(m_state.viewer()->problem());
    if (const Result<> sky = checkSky(*m_state.workspace().game(), m_state.sky()); !sky && !m_state.inLevel())
        parts << translated(sky.failure().message);
    if (const PictureView* view = m_surface.view(); view != nullptr && m_state.bloom().enabled && !view->drawsBloom())
        parts << tr("%1 cannot draw bloom").arg(toQString(backendTitle(view->backend())));
    if (options.savedVersion)
        parts << tr("Saved version");
    else if (m_state.workspace().stageVisibility() != StageVisibility{})
        parts << tr("Some stages are hidden");
    if (m_state.light().shown().level && options.savedVersion)
        parts << tr("Compiled light");
    else if (m_state.light().shown().level)
        parts << (m_state.light().isRefining() ? tr("Light preview, refining") : tr("Light preview"));
    if (const QKeySequence key = m_savedVersion->shortcut();
        m_state.light().shown().level && !options.savedVersion && !key.isEmpty())
        parts << tr("Hold %1 for the compiled light").arg(key.toString(QKeySequence::NativeText));
    if (!options.triedOn.empty() && !options.savedVersion)
        parts << tr("Tried in place of %1").arg(toQString(options.triedOn));
    if (options.batchLimit)
        parts << tr("Drawn up to batch %1").arg(*options.batchLimit);
    if (options.mode == ViewMode::Overdraw)
        parts << tr("Overdraw: brighter is drawn more often");
    if (parts.isEmpty() && m_state.inLevel() && !m_knowsFlight)
        parts << tr("Right mouse + WASD flies · Click opens a material · Shift+click explains a pixel");
    else if (parts.isEmpty() && m_state.inLevel() && selectionIsInNoLevel(m_state.workspace()))
        parts << tr("No level uses this material · Ctrl+click tries it on a surface");
    else if (parts.isEmpty() && preview != nullptr && !m_knowsOrbit)
        parts << tr("Drag to turn · Scroll to zoom · Shift+click explains a pixel");
    else if (parts.isEmpty() && m_state.inScene() && !m_knowsScene)
        parts << tr("Click to select · Drag the selection to move it · Double-click opens its material");
    m_caption->setText(parts.join(QStringLiteral(" · ")));
    m_caption->setVisible(!parts.isEmpty() && m_surface.view() != nullptr);
}

}  // namespace lacquer
