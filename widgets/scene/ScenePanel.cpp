#include "widgets/scene/ScenePanel.h"

#include "widgets/common/Actions.h"
#include "widgets/common/EmptyState.h"
#include "widgets/model/Workspace.h"
#include "widgets/scene/ObjectCommands.h"
#include "widgets/scene/SceneCommands.h"
#include "widgets/scene/SceneForm.h"
#include "widgets/scene/SceneHandles.h"
#include "widgets/scene/SceneKeys.h"
#include "widgets/scene/SceneList.h"
#include "widgets/scene/SceneOffers.h"
#include "widgets/scene/SceneSession.h"
#include "widgets/shell/Shell.h"
#include "widgets/viewport/ViewState.h"
#include "widgets/viewport/ViewportPanel.h"
#include "widgets/viewport/picture/ViewSurface.h"

#include <QCoreApplication>
#include <QMenu>
#include <QSplitter>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace lacquer {
namespace {

/// The list of a scene's objects beside the form of the selected one, or above it where the panel is narrow.
class ScenePanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(lacquer::ScenePanel)

public:
    ScenePanel(Shell& shell, ViewportPanel& viewport, Opener& opener, Saver& saver)
        : m_view{viewport.state()}, m_halves{new QSplitter{this}} {
        setObjectName(QStringLiteral("scenePanel"));
        auto* files = new SceneCommands{shell, m_view, opener, saver, this};
        auto* list = new SceneList{m_view.editor(), m_halves};
        auto* commands = new ObjectCommands{m_view, *list};
        m_halves->addWidget(list);
        m_halves->addWidget(new SceneForm{m_view, m_halves});
        m_halves->setChildrenCollapsible(false);
        m_halves->setStretchFactor(1, 1);
        m_halves->setSizes({180, 390});
        setFocusProxy(list);
        list->addActions(commands->objectActions());
        list->setContextMenuPolicy(Qt::ActionsContextMenu);
        connect(&shell.workspace(), &Workspace::sceneChanged, list, [list, &shell] {
            const Document& scene = *shell.workspace().scene();
            const QString name = scene.isUntitled() ? tr("New scene") : sceneNameOf(scene.file());
            list->setTitle(scene.isModified() ? name + u'*' : name);
        });
        connect(&shell.workspace(), &Workspace::sceneRevealed, this, [this, &shell] {
            m_view.showScene();
            shell.showPanel(PanelId::Scene, true);
        });

        auto* layout = new QVBoxLayout{this};
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addWidget(makeBar(*commands, *files));
        layout->addWidget(m_halves, 1);
        coverWhileEmpty(*files);

        shell.addMenuActions(Menu::File, {files->menu()->menuAction()});
        auto* objects = new QMenu{tr("Scene Objects"), this};
        objects->addMenu(commands->addMenu());
        objects->addActions(commands->objectActions());
        showWhereScenesAre(*objects->menuAction(), shell.workspace());
        shell.addMenuActions(Menu::Edit, {objects->menuAction()});
        auto* keys = new SceneKeys{
            shell, m_view, {this, &viewport.surface()}, commands->objectActions() << files->saveAction(), this};
        // The list would take some of them for itself.
        list->installEventFilter(keys);
        connect(&viewport, &ViewportPanel::pickedInScene, this,
                [handles = new SceneHandles{m_view, viewport.surface()}](QPointF at) { handles->selectAt(at); });
        keepSceneBetweenSessions(shell, m_view);
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        m_halves->setOrientation(width() < 420 && height() > 260 ? Qt::Vertical : Qt::Horizontal);
    }

private:
    QToolBar* makeBar(const ObjectCommands& commands, const SceneCommands& files) {
        auto* bar = new QToolBar{this};
        bar->setAccessibleName(tr("Scene tools"));
        bar->setIconSize({16, 16});
        addMenuButton(*bar, commands.addMenu(), "add", Qt::ToolButtonTextBesideIcon);
        bar->addActions(commands.barActions());
        auto* gap = new QWidget{bar};
        gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        bar->addWidget(gap);

        QAction* show = makeToggle(this, "showScene", tr("Show in Viewport"), "eye", {}, [this](bool on) {
            if (on)
                m_view.showScene();
            else
                m_view.leaveScene();
        });
        connect(&m_view, &ViewState::stateChanged, show,
                [this, show] { show->setChecked(m_view.wantsScene() && !m_view.inLevel()); });
        bar->addAction(show);
        if (auto* button = qobject_cast<QToolButton*>(bar->widgetForAction(show)))
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        bar->addAction(files.saveAction());
        addMenuButton(*bar, files.menu(), "scene", Qt::ToolButtonTextBesideIcon);
        return bar;
    }

    void coverWhileEmpty(const SceneCommands& files) {
        auto* empty = new EmptyState{"scene", this};
        empty->setObjectName(QStringLiteral("sceneEmpty"));
        empty->setText(
            tr("No scene yet"),
            tr("Put shapes, models, smoke and lights together, and see how their materials sort and blend."));
        for (QAction* action : files.startActions())
            empty->addButton(action);
        const auto follow = [this, empty] {
            const bool hasScene = m_view.editor().number() != 0;
            empty->setVisible(!hasScene);
            m_halves->setEnabled(hasScene);
        };
        connect(&m_view.editor(), &SceneEditor::documentChanged, empty, follow);
        follow();
    }

    ViewState& m_view;
    QSplitter* m_halves;
};

}  // namespace

void installScenes(Shell& shell, ViewportPanel& viewport, Opener& opener, Saver& saver) {
    shell.addPanel({.id = PanelId::Scene,
                    .title = ScenePanel::tr("Scene"),
                    .widget = new ScenePanel{shell, viewport, opener, saver},
                    .open = false,
                    .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_N});
    showWhereScenesAre(*shell.findAction("show-scene"), shell.workspace());
}

}  // namespace lacquer
