#include "widgets/viewport/SceneActions.h"

#include "widgets/common/Actions.h"
#include "widgets/common/Theme.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Shell.h"
#include "widgets/viewport/LevelDialog.h"
#include "widgets/viewport/ViewScene.h"

#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace lacquer {

SceneActions::SceneActions(Shell& shell, ViewScene& scene, QToolBar& bar)
    : QObject{&bar}, m_shell{shell}, m_scene{scene}, m_menu{new QMenu{tr("Shape"), &bar}},
      m_button{new QToolButton{&bar}} {
    m_openLevel =
        makeAction(this, "openLevel", tr("Open Level…"), "level", Qt::CTRL | Qt::Key_L, [this] { askForLevel(); });
    m_closeLevel = makeAction(this, "closeLevel", tr("Leave Level"), "close", Qt::CTRL | Qt::SHIFT | Qt::Key_L,
                              [this] { m_scene.workspace().setLevel({}); });
    auto* previous = makeAction(this, "previousSpawn", tr("Previous Spawn Point"), "back", Qt::Key_PageUp,
                                [this] { m_scene.goToSpawn(m_scene.spawn() - 1); });
    auto* next = makeAction(this, "nextSpawn", tr("Next Spawn Point"), "forward", Qt::Key_PageDown,
                            [this] { m_scene.goToSpawn(m_scene.spawn() + 1); });
    auto* reset =
        makeAction(this, "resetCamera", tr("Reset Camera"), nullptr, Qt::Key_Home, [this] { m_scene.resetCamera(); });
    m_spawnLabel = makeAction(this, "spawn", {}, nullptr, {}, [this] { m_scene.resetCamera(); });
    m_spawnLabel->setToolTip(tr("Back to this spawn point"));
    m_cameraActions = {previous, next, reset};
    for (QAction* action : m_cameraActions)
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    m_levelActions = {m_closeLevel, previous, m_spawnLabel, next};
    addShapes();

    m_button->setObjectName(QStringLiteral("sceneButton"));
    m_button->setAccessibleName(tr("Shape"));
    m_button->setToolTip(tr("What the material is shown on"));
    m_button->setMenu(m_menu);
    m_button->setPopupMode(QToolButton::InstantPopup);
    m_button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_button->setIcon(themeIcon("shape"));
    bar.addWidget(m_button);
    bar.addAction(m_openLevel);
    if (auto* button = qobject_cast<QToolButton*>(bar.widgetForAction(m_openLevel)))
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar.addActions(m_levelActions);
    shell.addMenuActions(Menu::View, {m_menu->menuAction(), m_openLevel, m_closeLevel, previous, next, reset});

    connect(&scene, &ViewScene::stateChanged, this, &SceneActions::refresh);
    refresh();
}

QString SceneActions::titleOf(PreviewShape shape) {
    switch (shape) {
    case PreviewShape::Plane:
        return tr("Plane");
    case PreviewShape::Cube:
        return tr("Cube");
    case PreviewShape::Sphere:
        return tr("Sphere");
    case PreviewShape::Cylinder:
        return tr("Cylinder");
    case PreviewShape::Cloth:
        return tr("Cloth");
    case PreviewShape::Terrain:
        return tr("Terrain");
    case PreviewShape::Plume:
        return tr("Smoke Plume");
    case PreviewShape::Sky:
        return tr("Sky");
    case PreviewShape::Fog:
        return tr("Fog");
    case PreviewShape::Sprite:
        return tr("Sprite");
    case PreviewShape::Model:
        return tr("Model");
    case PreviewShape::Flat:
        return tr("Flat (2D)");
    }
    return {};
}

void SceneActions::addShapes() {
    const auto add = [this](std::string_view id, const QString& title, std::optional<PreviewShape> shape) {
        const std::string name = "scene-" + std::string{id};
        QAction* action = makeToggle(this, name.c_str(), title, nullptr, {}, [this, shape](bool) {
            ViewOptions options = m_scene.options();
            options.shape = shape;
            options.showsScene = false;
            options.model.reset();
            m_scene.setOptions(options);
            m_scene.workspace().setLevel({});
            refresh();
        });
        m_menu->addAction(action);
        return action;
    };
    m_automatic = add("automatic", tr("Automatic"), std::nullopt);
    m_menu->addSeparator();
    for (const PreviewShape shape : allPreviewShapes)
        m_shapes << add(previewShapeId(shape), titleOf(shape), shape);
    m_ownScene = makeToggle(this, "scene-own", tr("Your Scene"), nullptr, {}, [this](bool) {
        m_scene.showScene();
        m_shell.showPanel(PanelId::Scene);
        refresh();
    });
    m_menu->addSeparator();
    m_menu->addAction(m_ownScene);
}

void SceneActions::askForLevel() {
    LevelDialog dialog{m_shell};
    if (dialog.exec() == QDialog::Accepted && !dialog.level().isEmpty()) {
        m_scene.workspace().setLevel(dialog.level());
        m_shell.centralWidget()->setFocus();
    }
}

void SceneActions::refresh() {
    const bool inLevel = m_scene.inLevel();
    const auto chosen = m_scene.options().model ? PreviewShape::Model : m_scene.options().shape;
    const bool onShape = !inLevel && !m_scene.options().showsScene;
    m_ownScene->setChecked(!inLevel && !onShape);
    m_automatic->setChecked(onShape && !chosen);
    for (qsizetype i = 0; i < m_shapes.size(); ++i)
        m_shapes[i]->setChecked(onShape && chosen == allPreviewShapes[static_cast<std::size_t>(i)]);

    QString title = inLevel ? QString{} : tr("Automatic");
    if (const LoadedPreview* loaded = m_scene.loader().preview()) {
        const QString shape = titleOf(loaded->preview.spec.shape);
        title = chosen ? shape : tr("Automatic: %1").arg(shape);
    }
    m_button->setText(m_ownScene->isChecked() ? m_ownScene->text() : title);
    const QString level = m_button->fontMetrics().elidedText(m_scene.loader().level(), Qt::ElideMiddle, 130);
    m_openLevel->setIconText(inLevel ? withoutMnemonics(level) : tr("Level…"));
    for (QAction* action : m_levelActions)
        action->setVisible(inLevel);
    m_spawnLabel->setText(tr("Spawn %1/%2").arg(m_scene.spawn() + 1).arg(m_scene.spawns().size()));
}

}  // namespace lacquer
