#include "widgets/viewport/controls/SubjectActions.h"

#include "widgets/common/Actions.h"
#include "widgets/model/Workspace.h"
#include "widgets/scene/SceneOffers.h"
#include "widgets/shell/Shell.h"
#include "widgets/viewport/ViewState.h"
#include "widgets/viewport/controls/LevelDialog.h"

#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace lacquer {

SubjectActions::SubjectActions(Shell& shell, ViewState& state, QToolBar& bar)
    : QObject{&bar}, m_shell{shell}, m_state{state}, m_menu{new QMenu{tr("Shape"), &bar}},
      m_button{addMenuButton(bar, m_menu, "shape", Qt::ToolButtonTextBesideIcon)} {
    m_openLevel =
        makeAction(this, "openLevel", tr("Open Level…"), "level", Qt::CTRL | Qt::Key_L, [this] { askForLevel(); });
    m_closeLevel = makeAction(this, "closeLevel", tr("Leave Level"), "close", Qt::CTRL | Qt::SHIFT | Qt::Key_L,
                              [this] { m_state.workspace().setLevel({}); });
    auto* previous = makeAction(this, "previousSpawn", tr("Previous Spawn Point"), "back", Qt::Key_PageUp,
                                [this] { m_state.goToSpawn(m_state.spawn() - 1); });
    auto* next = makeAction(this, "nextSpawn", tr("Next Spawn Point"), "forward", Qt::Key_PageDown,
                            [this] { m_state.goToSpawn(m_state.spawn() + 1); });
    auto* reset =
        makeAction(this, "resetCamera", tr("Reset Camera"), nullptr, Qt::Key_Home, [this] { m_state.resetCamera(); });
    m_spawnLabel = makeAction(this, "spawn", {}, nullptr, {}, [this] { m_state.resetCamera(); });
    m_spawnLabel->setToolTip(tr("Back to this spawn point"));
    m_cameraActions = {previous, next, reset};
    for (QAction* action : m_cameraActions)
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    m_levelActions = {m_closeLevel, previous, m_spawnLabel, next};
    addShapes();

    m_button->setObjectName(QStringLiteral("sceneButton"));
    m_button->setToolTip(tr("What the material is shown on"));
    bar.addAction(m_openLevel);
    if (auto* button = qobject_cast<QToolButton*>(bar.widgetForAction(m_openLevel)))
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar.addActions(m_levelActions);
    auto* camera = new QMenu{tr("Camera"), &bar};
    camera->addActions({reset, next, previous});
    shell.addMenuActions(Menu::View, {m_menu->menuAction(), m_openLevel, m_closeLevel, camera->menuAction()});

    connect(&state, &ViewState::stateChanged, this, &SubjectActions::refresh);
    refresh();
}

QString SubjectActions::titleOf(PreviewShape shape) {
    const std::array<QString, allPreviewShapes.size()> titles{
        tr("Plane"), tr("Cube"), tr("Sphere"), tr("Cylinder"),    tr("Cloth"), tr("Terrain"),
        tr("Sky"),   tr("Fog"),  tr("Sprite"), tr("Smoke Plume"), tr("Model"), tr("Flat (2D)")};
    return titles[static_cast<std::size_t>(shape)];
}

void SubjectActions::addShapes() {
    const auto add = [this](std::string_view id, const QString& title, std::optional<PreviewShape> shape) {
        const std::string name = "scene-" + std::string{id};
        QAction* action =
            makeToggle(this, name.c_str(), title, nullptr, {}, [this, shape](bool) { m_state.showShape(shape); });
        m_menu->addAction(action);
        return action;
    };
    m_automatic = add("automatic", tr("Automatic"), std::nullopt);
    m_menu->addSeparator();
    for (const PreviewShape shape : allPreviewShapes)
        m_shapes << add(previewShapeId(shape), titleOf(shape), shape);
    m_ownScene = makeToggle(this, "scene-own", tr("Your Scene"), nullptr, {}, [this](bool) {
        m_state.showScene();
        m_shell.showPanel(PanelId::Scene);
        refresh();
    });
    m_menu->addSeparator();
    m_menu->addAction(m_ownScene);
    showWhereScenesAre(*m_ownScene, m_state.workspace());
}

void SubjectActions::askForLevel() {
    LevelDialog dialog{m_shell};
    if (dialog.exec() == QDialog::Accepted && !dialog.level().isEmpty()) {
        m_state.workspace().setLevel(dialog.level());
        m_shell.focusViewport();
    }
}

void SubjectActions::refresh() {
    const bool inLevel = m_state.inLevel();
    const auto chosen =
        std::holds_alternative<ModelChoice>(m_state.options().place) ? PreviewShape::Model : m_state.options().shape;
    const bool onShape = !inLevel && !m_state.wantsScene();
    m_ownScene->setChecked(!inLevel && !onShape);
    m_automatic->setChecked(onShape && !chosen);
    for (qsizetype i = 0; i < m_shapes.size(); ++i)
        m_shapes[i]->setChecked(onShape && chosen == allPreviewShapes[static_cast<std::size_t>(i)]);

    QString title = inLevel ? QString{} : tr("Automatic");
    if (const Preview* preview = m_state.preview()) {
        const QString shape = titleOf(preview->spec.shape);
        title = chosen ? shape : tr("Automatic: %1").arg(shape);
    }
    m_button->setText(m_ownScene->isChecked() ? m_ownScene->text() : title);
    const QString level = m_button->fontMetrics().elidedText(m_state.level(), Qt::ElideMiddle, 130);
    m_openLevel->setIconText(inLevel ? withoutMnemonics(level) : tr("Level…"));
    for (QAction* action : m_levelActions)
        action->setVisible(inLevel);
    m_spawnLabel->setText(tr("Spawn %1/%2").arg(m_state.spawn() + 1).arg(m_state.spawns().size()));
}

}  // namespace lacquer
