#include "widgets/scene/SceneSession.h"

#include "core/host/DiskFile.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Shell.h"
#include "widgets/viewport/ViewState.h"

#include <QSettings>

namespace lacquer {
namespace {

/// Only which scene is open, and its camera. Unsaved changes are in the recovery file, which each window has to itself.
void rememberScene(QSettings& settings, ViewState& view) {
    const Document* scene = view.workspace().scene();
    if (scene == nullptr)
        return;
    const QString name = scene->isUntitled() ? QString{} : toQString(scene->location());
    const std::string saved = scene->isUntitled() ? "" : scene->savedBytes().value_or("");
    settings.setValue("scene/name", name);
    settings.setValue("scene/path", scene->file().packed ? QString{} : name);
    settings.setValue("scene/saved", QByteArray::fromStdString(saved));
    settings.setValue("scene/draft",
                      QByteArray::fromStdString(scene->isModified() ? saved : writeScene(view.editor().document())));
    settings.remove("scene/modified");
    settings.setValue("scene/shown", view.wantsScene());
}

bool restoreScene(const QSettings& settings, ViewState& view) {
    const GameFile file =
        sceneFileAt(settings.value("scene/name").toString(), settings.value("scene/path").toString().isEmpty());
    std::string saved = settings.value("scene/saved").toByteArray().toStdString();
    std::string draft = settings.value("scene/draft").toByteArray().toStdString();
    // The first release kept unsaved changes here.
    const bool modified = settings.value("scene/modified").toBool();
    if (!modified && file.container.empty()) {
        saved = draft;
    } else if (!modified && !file.packed) {
        // The file may have been edited or removed since.
        const Result<std::string> onDisk = readDiskFile(file.location(), limits::sceneBytes);
        if (!onDisk || *onDisk != saved)
            draft = saved = onDisk ? *onDisk : std::string{};
    }
    const std::optional<SceneDocument> drafted = readScene(draft).document;
    if (!drafted)
        return false;
    view.workspace().openScene(file, modified ? draft : saved, saved);
    view.editor().setCamera(drafted->camera);
    if (modified)
        view.workspace().notify(Severity::Warning,
                                SceneEditor::tr("A scene with unsaved changes is back in the Scene panel."));
    return true;
}

}  // namespace

void keepSceneBetweenSessions(Shell& shell, ViewState& view) {
    QSettings& settings = shell.settings();
    if (restoreScene(settings, view) && settings.value("scene/shown").toBool()) {
        const auto show = [&view] { view.setOption(&ViewOptions::place, InScene{}); };
        QObject::connect(&shell, &Shell::sessionRestored, &view, show, Qt::SingleShotConnection);
    }
    const auto remember = [&] { rememberScene(settings, view); };
    QObject::connect(&shell, &Shell::savingSession, &view, remember);
    for (const auto signal : {&Workspace::sceneFileChanged, &Workspace::sceneRevealed})
        QObject::connect(&shell.workspace(), signal, &view, remember);
}

}  // namespace lacquer
