#include "widgets/scene/SceneFiles.h"

#include "core/host/DiskFile.h"
#include "renderer/scenes/SceneFile.h"
#include "widgets/common/Actions.h"
#include "widgets/common/Dialogs.h"
#include "widgets/files/ModFolder.h"
#include "widgets/files/Writing.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/scene/SceneKeys.h"
#include "widgets/shell/QuickPick.h"
#include "widgets/shell/Shell.h"
#include "widgets/viewport/ViewState.h"
#include "widgets/viewport/ViewText.h"

#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QMenu>
#include <QMimeData>
#include <QPointer>
#include <QScopeGuard>
#include <QSettings>
#include <QTimer>

namespace lacquer {
namespace {

bool isScenePath(const QString& path) {
    return endsWithIgnoringCase(path.toStdString(), sceneFileSuffix);
}

QString sceneNameIn(const QString& path) {
    const QString name = QFileInfo{path}.fileName();
    return isScenePath(name) ? name.chopped(std::ssize(sceneFileSuffix)) : name;
}

QString sceneFilter() {
    return SceneFiles::tr("Scenes (*.scene.toml);;All files (*)");
}

/// A field stores what was typed when it loses the focus.
void finishTyping() {
    if (const QPointer<QWidget> focus = QApplication::focusWidget()) {
        focus->clearFocus();
        if (focus)
            focus->setFocus();
    }
}

QString problemsInWords(const QString& file, const std::vector<SceneProblem>& problems) {
    constexpr std::size_t mostShown = 4;
    QStringList lines{SceneFiles::tr("The scene was not opened.")};
    for (const auto& [position, diagnostic] : std::span{problems}.first(std::min(problems.size(), mostShown))) {
        lines << QStringLiteral("%1:%2: %3")
                     .arg(QDir::toNativeSeparators(file), QString::number(position.line),
                          translated(diagnostic.message));
    }
    return lines.join(u'\n');
}

}  // namespace

SceneFiles::SceneFiles(Shell& shell, ViewState& view, QObject* parent)
    : UnsavedWork{parent}, m_shell{shell}, m_view{scene}, m_menu{new QMenu{tr("Scene"), &shell}} {
    setObjectName("sceneFiles");
    const auto starter = [this](const char* name, const QString& text, const std::function<SceneDocument()>& make) {
        return makeAction(this, name, text, nullptr, {}, [this, make] {
            if (mayDrop())
                adopt(make(), {});
        });
    };
    m_startActions = {starter("newScene", tr("New Scene"), [this] { return m_view.sceneAroundMaterial(); }),
                      starter("newFlatScene", tr("New 2D Scene"), [] { return SceneDocument{.flat = true}; }),
                      makeAction(this, "openScene", tr("Open Scene…"), "open", {}, [this] { askWhatToOpen(); })};
    m_save = withSceneKey(makeAction(this, "saveScene", tr("Save Scene"), "save", {}, [this] { save(); }),
                          QKeySequence::Save);
    m_saveAs = makeAction(this, "saveSceneAs", tr("Save Scene As…"), nullptr, {}, [this] { saveElsewhere(); });
    m_menu->addActions(m_startActions);
    m_menu->addSeparator();
    m_menu->addActions({m_save, m_saveAs});

    SceneEditor& editor = view.editor();
    connect(&editor, &SceneEditor::documentChanged, this, &UnsavedWork::changed);
    connect(&editor.history(), &QUndoStack::cleanChanged, this, &UnsavedWork::changed);
    connect(this, &UnsavedWork::changed, this, &SceneFiles::announceTitle);
    connect(&shell, &Shell::savingSession, this, &SceneFiles::remember);
    shell.installEventFilter(this);
    announceTitle();
}

bool SceneFiles::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Close && !mayDrop()) {
        event->ignore();
        return true;
    }
    auto* drop = event->type() == QEvent::Drop ? static_cast<QDropEvent*>(event) : nullptr;
    const QString path = drop != nullptr ? drop->mimeData()->urls().value(0).toLocalFile() : QString{};
    if (drop == nullptr || !isScenePath(path))
        return false;
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    // The program that the file came from waits until this returns, so no dialog may open here.
    QTimer::singleShot(0, this, [this, path] { openPath(path); });
    return true;
}

void SceneFiles::askWhatToOpen() {
    const std::shared_ptr<const FileSystem> files = m_shell.workspace().game()->files();
    std::vector<QuickPick::Entry> entries;
    for (const GameFile* file : scenesOf(*files)) {
        const auto choose = [this, files, file] {
            if (const Result<std::string> bytes = files->read(*file, limits::sceneBytes))
                open({toQString(file->location()), file->packed ? QString{} : toQString(file->location()), *bytes});
            else
                m_shell.workspace().notify(Severity::Error, translated(bytes.failure().message));
        };
        entries.push_back({sceneNameIn(shownName(file->path)), toQString(fileNameOf(file->container)), choose});
    }
    if (entries.empty()) {
        askForFile();
        return;
    }
    entries.push_back({tr("Another File…"), {}, [this] { askForFile(); }});
    new QuickPick{&m_shell, tr("Pick one of the game's scenes"), std::move(entries)};
}

void SceneFiles::askForFile() {
    if (const QString path = QFileDialog::getOpenFileName(&m_shell, tr("Open Scene"), startFolder(), sceneFilter());
        !path.isEmpty())
        openPath(path);
}

void SceneFiles::openPath(const QString& path) {
    if (const Result<std::string> bytes = readDiskFile(path, limits::sceneBytes))
        open({path, path, *bytes});
    else
        m_shell.workspace().notify(Severity::Error, translated(bytes.failure().message));
}

void SceneFiles::open(const Origin& origin) {
    SceneReading reading = readScene(origin.bytes);
    if (!reading.document) {
        m_shell.workspace().notify(Severity::Error, problemsInWords(origin.name, reading.problems));
        return;
    }
    const bool wasModified = isModified();
    if (!mayDrop())
        return;
    // If the changes were just saved to this very file, it is the scene that is open.
    if (!wasModified || isModified() || origin.path != m_origin.path)
        adopt(std::move(*reading.document), origin);
}

void SceneFiles::adopt(SceneDocument document, Origin origin) {
    m_origin = std::move(origin);
    m_view.editor().replace(std::move(document));
    m_view.showScene();
    m_shell.showPanel("scene", true);
    remember();
}

bool SceneFiles::mayDrop() {
    if (m_view.editor().number() != 0)
        finishTyping();
    if (!isModified())
        return true;
    const QString question = m_origin.name.isEmpty()
                                 ? tr("Save the new scene?")
                                 : tr("Save your changes to the scene %1?").arg(sceneNameIn(m_origin.name));
    const int answer = ask(&m_shell, question, tr("Your changes are lost if you do not save them."),
                           {{tr("&Save")}, {tr("&Discard"), QMessageBox::DestructiveRole}});
    return answer == 0 ? save() : answer == 1;
}

bool SceneFiles::isModified() const {
    return m_view.editor().isModified();
}

bool SceneFiles::save() {
    finishTyping();
    return m_origin.path.isEmpty() ? saveElsewhere() : write(m_origin.path, unchangedSince(m_origin.bytes));
}

bool SceneFiles::saveElsewhere() {
    const QString name = m_origin.name.isEmpty() ? QStringLiteral("untitled") : sceneNameIn(m_origin.name);
    // Open Scene looks in this folder first. It goes again if nothing is saved there.
    const QDir game{workingFolderOf(*m_shell.workspace().savedGame())};
    const bool madeFolder = game.isAbsolute() && game.mkdir(QStringLiteral("scenes"));
    const auto tidyUp = qScopeGuard([&] {
        if (madeFolder)
            game.rmdir(QStringLiteral("scenes"));
    });
    QFileDialog dialog{&m_shell, tr("Save Scene"), QDir{startFolder()}.filePath(name + shownName(sceneFileSuffix)),
                       sceneFilter()};
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(shownName(sceneFileSuffix.substr(1)));
    return dialog.exec() == QDialog::Accepted && write(dialog.selectedFiles().value(0), nullptr);
}

bool SceneFiles::write(const QString& path, const LossGuard& guard) {
    std::string bytes = writeScene(m_view.editor().document());
    if (!writeAsking(m_shell, {.files = {{pathOf(path), bytes, guard}}}))
        return false;
    m_origin = {path, path, std::move(bytes)};
    m_view.editor().markSaved();
    announceTitle();
    remember();
    m_shell.workspace().notify(Severity::Hint, tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    return true;
}

QString SceneFiles::startFolder() const {
    if (!m_origin.path.isEmpty())
        return QFileInfo{m_origin.path}.absolutePath();
    const QString game = workingFolderOf(*m_shell.workspace().savedGame());
    if (game.isEmpty())
        return QDir::homePath();
    const QString scenes = QDir{game}.filePath(QStringLiteral("scenes"));
    return QFileInfo{scenes}.isDir() ? scenes : game;
}

void SceneFiles::announceTitle() {
    const SceneEditor& editor = m_view.editor();
    m_save->setEnabled(editor.number() != 0);
    m_saveAs->setEnabled(editor.number() != 0);
    const QString name = m_origin.name.isEmpty() ? tr("New scene") : sceneNameIn(m_origin.name);
    emit titleChanged(editor.isModified() ? name + u'*' : name);
}

QVariantMap SceneFiles::recoveryCopy() const {
    const QString title = m_origin.name.isEmpty() ? tr("a new scene") : QFileInfo{m_origin.name}.fileName();
    return {{QStringLiteral("title"), title},
            {QStringLiteral("name"), m_origin.name},
            {QStringLiteral("path"), m_origin.path},
            {QStringLiteral("saved"), QByteArray::fromStdString(m_origin.bytes)},
            {QStringLiteral("bytes"), QByteArray::fromStdString(writeScene(m_view.editor().document()))}};
}

bool SceneFiles::recover(const QVariantMap& copy) {
    SceneReading reading = readScene(copy[QStringLiteral("bytes")].toByteArray().toStdString());
    if (!reading.document) {
        m_shell.workspace().notify(Severity::Error,
                                   problemsInWords(copy[QStringLiteral("title")].toString(), reading.problems));
        return false;
    }
    if (!mayDrop())
        return false;
    adopt(std::move(*reading.document),
          {copy[QStringLiteral("name")].toString(), copy[QStringLiteral("path")].toString(),
           copy[QStringLiteral("saved")].toByteArray().toStdString()});
    m_view.editor().history().resetClean();
    remember();
    return true;
}

/// Only which scene is open. Unsaved changes are in the recovery file, which each window has to itself.
void SceneFiles::remember() {
    const SceneEditor& editor = m_view.editor();
    if (editor.number() == 0)
        return;
    QSettings& settings = m_shell.settings();
    settings.setValue("scene/name", m_origin.name);
    settings.setValue("scene/path", m_origin.path);
    settings.setValue("scene/saved", QByteArray::fromStdString(m_origin.bytes));
    settings.setValue("scene/draft",
                      QByteArray::fromStdString(isModified() ? m_origin.bytes : writeScene(editor.document())));
    settings.remove("scene/modified");
    settings.setValue("scene/shown", m_view.wantsScene());
}

void SceneFiles::restore() {
    const QSettings& settings = m_shell.settings();
    Origin origin{settings.value("scene/name").toString(), settings.value("scene/path").toString(),
                  settings.value("scene/saved").toByteArray().toStdString()};
    std::string draft = settings.value("scene/draft").toByteArray().toStdString();
    // The first release kept unsaved changes here.
    const bool modified = settings.value("scene/modified").toBool();
    if (!modified && !origin.path.isEmpty()) {
        // The file may have been edited or removed since.
        const Result<std::string> onDisk = readDiskFile(origin.path, limits::sceneBytes);
        if (!onDisk || *onDisk != origin.bytes)
            draft = origin.bytes = onDisk ? *onDisk : std::string{};
    }
    SceneReading reading = readScene(draft);
    if (!reading.document)
        return;
    m_origin = std::move(origin);
    m_view.editor().replace(std::move(*reading.document));
    if (modified) {
        m_view.editor().history().resetClean();
        m_shell.workspace().notify(Severity::Warning, tr("A scene with unsaved changes is back in the Scene panel."));
    }
    if (settings.value("scene/shown").toBool()) {
        connect(
            &m_shell, &Shell::sessionRestored, this, [this] { m_view.setOption(&ViewOptions::place, InScene{}); },
            Qt::SingleShotConnection);
    }
}

}  // namespace lacquer
