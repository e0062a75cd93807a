#include "widgets/scene/SceneCommands.h"

#include "core/host/DiskFile.h"
#include "widgets/common/Actions.h"
#include "widgets/files/ModFolder.h"
#include "widgets/files/Opener.h"
#include "widgets/files/Saver.h"
#include "widgets/model/Workspace.h"
#include "widgets/scene/SceneKeys.h"
#include "widgets/shell/QuickPick.h"
#include "widgets/shell/Shell.h"
#include "widgets/viewport/ViewState.h"

#include <QFileDialog>
#include <QMenu>

namespace lacquer {

SceneCommands::SceneCommands(Shell& shell, ViewState& view, Opener& opener, Saver& saver, QObject* parent)
    : QObject{parent}, m_shell{shell}, m_opener{opener}, m_menu{new QMenu{tr("Scene"), &shell}} {
    const auto start = [&opener](const SceneDocument& document) {
        const std::string bytes = writeScene(document);
        opener.openScene(sceneFileAt({}), bytes, bytes);
    };
    m_startActions = {
        makeAction(this, "newScene", tr("New Scene"), nullptr, {},
                   [start, &view] { start(view.sceneAroundMaterial()); }),
        makeAction(this, "newFlatScene", tr("New 2D Scene"), nullptr, {}, [start] { start({.flat = true}); }),
        makeAction(this, "openScene", tr("Open Scene…"), "open", {}, [this] { askWhatToOpen(); })};
    const Workspace& workspace = shell.workspace();
    m_save = withSceneKey(
        makeAction(this, "saveScene", tr("Save Scene"), "save", {}, [&] { saver.save(*workspace.scene()); }),
        QKeySequence::Save);
    QAction* saveAs =
        makeAction(this, "saveSceneAs", tr("Save Scene As…"), nullptr, {}, [&] { saver.saveAs(*workspace.scene()); });
    m_menu->addActions(m_startActions);
    m_menu->addSeparator();
    for (QAction* action : {m_save, saveAs}) {
        m_menu->addAction(action);
        action->setEnabled(false);
        connect(&workspace, &Workspace::sceneOpened, action, [action] { action->setEnabled(true); });
    }
}

void SceneCommands::askWhatToOpen() {
    std::vector<QuickPick::Entry> entries;
    for (const GameFile* file : scenesOf(*m_shell.workspace().game()->files())) {
        entries.push_back({sceneNameOf(*file), toQString(fileNameOf(file->container)),
                           [this, chosen = *file] { m_opener.openScene(chosen); }});
    }
    if (entries.empty()) {
        askForFile();
        return;
    }
    entries.push_back({tr("Another File…"), {}, [this] { askForFile(); }});
    new QuickPick{&m_shell, tr("Pick one of the game's scenes"), entries};
}

void SceneCommands::askForFile() {
    const QString path = QFileDialog::getOpenFileName(&m_shell, tr("Open Scene"), sceneFolderOf(m_shell.workspace()),
                                                      tr("Scenes (*.scene.toml);;All files (*)"));
    if (!path.isEmpty())
        m_opener.openScene(sceneFileAt(path));
}

}  // namespace lacquer
