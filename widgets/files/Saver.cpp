#include "widgets/files/Saver.h"

#include "core/game/LoadOrder.h"
#include "core/host/DiskFile.h"
#include "core/host/GameInputs.h"
#include "core/host/OpenGame.h"
#include "core/jobs/mapcompiler/EditNeed.h"
#include "core/jobs/override/ShaderList.h"
#include "widgets/common/Dialogs.h"
#include "widgets/files/ModFolder.h"
#include "widgets/files/SaveDialog.h"
#include "widgets/files/Writing.h"
#include "widgets/model/SceneEditor.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Shell.h"

#include <QApplication>
#include <QFileDialog>
#include <QPointer>
#include <QProgressDialog>

namespace lacquer {
namespace {

QString firstFewOf(const QStringList& names) {
    constexpr int shown = 6;
    return names.mid(0, shown).join(u", ") + (names.size() > shown ? QStringLiteral(", …") : QString{});
}

/// Editing one of these would be editing text that the game no longer reads.
void closeHiddenScripts(Workspace& workspace) {
    for (Document* document : std::vector{workspace.documents()}) {
        if (!document->isModified() && workspace.game()->isShadowed(*document->source()))
            workspace.close(*document);
    }
}

EditedScript editedScriptOf(const Document& document) {
    // To the game, all of a script that comes from outside is new.
    return {document.source(),
            document.source()->file().rank < 0 && !document.file().packed ? std::nullopt : document.savedBytes()};
}

SavePlan planForOneFile(const std::string& bytes, const GameFile& file, LossGuard guard) {
    return {{.files = {{file.location(), bytes, std::move(guard)}}}, {{file, bytes}}, file};
}

/// Where the game has a `shaderlist.txt`, the level editor and the map compiler would skip a new script.
Result<SavePlan> withNewScriptListed(Result<SavePlan> plan, const Game& game, const EditedScript& edited) {
    if (!plan || !plan->home || plan->home->packed || edited.saved || !edited.source->isScript() ||
        game.files()->find(shaderListPath(game.dialect())) == nullptr ||
        std::ranges::none_of(edited.source->definitions(), isForBrushes, &DefinitionOutline::name))
        return plan;
    if (std::optional<FileChange> list = listScript(game, *plan->home))
        plan->changes.files.push_back(std::move(*list));
    return plan;
}

/// A field of the scene's form stores what was typed when it loses the focus.
void finishTyping() {
    if (const QPointer<QWidget> focus = QApplication::focusWidget()) {
        focus->clearFocus();
        if (focus)
            focus->setFocus();
    }
}

}  // namespace

Saver::Saver(Shell& shell) : QObject{&shell}, m_shell{shell}, m_workspace{shell.workspace()} {}

bool Saver::save(Document& document) {
    if (&document == m_workspace.scene())
        return saveScene(document, document.isUntitled() || document.file().packed);
    const GameFile file = document.file();
    const bool isNew = !document.savedBytes();
    const bool isOwn = toQString(file.container) == workingFolderOf(*m_workspace.savedGame()) ||
                       m_workspace.options().inputs.contains(toQString(file.location()));
    if (file.packed || (isNew && !isOwn))
        return saveIntoMod(document);
    if (!saveAt(document, file, m_workspace.savedGame()))
        return false;
    if (isNew)
        reloadWith(m_workspace.options());
    return true;
}

bool Saver::saveAt(Document& document, const GameFile& file, const GamePointer& game) {
    // Save As has asked about the file that it replaces.
    const LossGuard guard = file.location() == document.location() ? unchangedSince(document.savedBytes()) : nullptr;
    SavePlan alone = planForOneFile(document.bytes(), file, guard);
    const GameFile placed = placeInGame(*game->files(), file, game->dialect());
    if (document.source()->script() == nullptr || placed.rank < 0)
        return carryOut(alone, &document);
    alone = *withNewScriptListed(std::move(alone), *game, editedScriptOf(document));
    const auto plan = [edited = editedScriptOf(document), placed, guard](const GamePointer& now, const Destination&) {
        return withNewScriptListed(planSaveAs(now, edited, placed, guard), *now, edited);
    };
    // A script that the game cannot read is still its author's work, and Problems says what is wrong with it.
    const Result<SavePlan> quick = plan(game, {});
    if (!quick && !document.source()->isSkipped())
        m_workspace.notify(Severity::Warning, translated(quick.failure().message));
    if (!quick || (quick->scripts.size() == 1 && quick->scripts.front().bytes == document.bytes()))
        return carryOut(alone, &document);

    SaveDialog dialog{m_shell,
                      {.title = tr("Save %1").arg(document.fileName()),
                       .explanation = tr("With this file alone, the game would go on using another definition of what "
                                         "you changed, or would change other materials. Lacquer can switch the "
                                         "definitions off that are in the way."),
                       .acceptText = tr("Save and Override"),
                       .plan = plan,
                       .document = &document,
                       .folder = toQString(placed.container)}};
    constexpr int onlyThisFile = QDialog::Accepted + 1;
    dialog.addAnswer(tr("Save Only This File"), onlyThisFile);
    const int answer = dialog.exec();
    if (answer != QDialog::Accepted)
        return answer == onlyThisFile && carryOut(alone, &document);
    if (!carryOut(dialog.plan(), &document))
        return false;
    reloadWith(m_workspace.options());
    return true;
}

bool Saver::saveIntoMod(Document& document) {
    const bool isScript = document.source()->script() != nullptr;
    const bool isPackedScript = isScript && document.file().packed;
    const EditedScript edited{document.source(), document.savedBytes()};
    const auto plan = [edited, isScript](const GamePointer& game, const Destination& destination) -> Result<SavePlan> {
        if (isScript)
            return withNewScriptListed(planSaveInto(game, edited, destination), *game, edited);
        return planForOneFile(std::string{edited.source->text()}, {edited.source->file().path, destination.container},
                              unchangedSince({}));
    };
    SaveDialog dialog{
        m_shell,
        {.title = tr("Save %1").arg(document.fileName()),
         .explanation =
             document.file().packed
                 ? tr("%1 is inside %2, so your changes go into a folder of your own.")
                       .arg(document.fileName(), toQString(fileNameOf(document.file().container)))
                 : tr("%1 is new. Choose the folder that holds your work on this game.").arg(document.fileName()),
         .acceptText = tr("Save"),
         .plan = plan,
         .document = &document,
         .offersPatch = isPackedScript,
         .copiesFrom = isPackedScript ? std::optional{edited} : std::nullopt}};
    if (dialog.exec() != QDialog::Accepted)
        return false;
    if (dialog.plan().dropsEdits &&
        ask(&m_shell, tr("Drop your other edits in %1?").arg(document.fileName()),
            tr("Only the materials that you changed go along, and no deletion or comment beside them."),
            {{tr("Drop Them"), QMessageBox::DestructiveRole}}) != 0)
        return false;
    const std::vector<std::string> copies = dialog.copyNames();
    const std::string selected = copies.empty() ? m_workspace.selection().name() : copies.front();
    if (!carryOut(dialog.plan(), &document))
        return false;
    if (!dialog.plan().home)
        m_workspace.revealMaterial(selected);
    if (!copies.empty())
        m_shell.announce(Severity::Hint,
                         tr("Your copy is %1. Levels show it once you give that name to their surfaces in "
                            "the level editor.")
                             .arg(toQString(selected)));
    reloadWith(adoptModFolder(m_shell, dialog.folder()));
    return true;
}

bool Saver::makeSelectionWin() {
    Document& document = *m_workspace.selection().document;
    const DefinitionRef winner = *m_workspace.selection().definition;
    if (document.isModified() && (!save(document) || m_workspace.selection().document != &document))
        return false;
    const auto plan = [winner](const GamePointer& game, const Destination& destination) {
        return planWinners(game, {winner}, *game, destination);
    };
    // Saving a definition that was changed makes it win.
    if (const auto left = plan(m_workspace.savedGame(), {document.file().container}); left && left->scripts.empty())
        return true;
    SaveDialog dialog{
        m_shell,
        {.title = tr("Make This One Win"),
         .explanation = tr("The game will use this definition of %1, and every other material stays as it "
                           "is. The definitions that are in the way are switched off, in copies of their "
                           "scripts where those are not yours.")
                            .arg(toQString(winner.name())),
         .acceptText = tr("Override"),
         .plan = plan,
         .offersPatch = true}};
    if (dialog.exec() != QDialog::Accepted || !carryOut(dialog.plan(), nullptr))
        return false;
    m_workspace.reload(adoptModFolder(m_shell, dialog.folder()), [this, winner] {
        closeHiddenScripts(m_workspace);
        m_workspace.revealMaterial(winner.name());
    });
    return true;
}

bool Saver::carryOut(const SavePlan& plan, Document* document) {
    if (!writeAsking(m_shell, plan.changes,
                     document != nullptr ? tr("Your changes are still in the editor; try Save As.") : QString{}))
        return false;
    if (document != nullptr && !plan.home)
        m_workspace.close(*document);
    for (const auto& [file, bytes] : plan.scripts) {
        Document* open = file == plan.home ? document : m_workspace.findDocument(file.location());
        // Where the edited script's definitions went is shown in its place.
        if (open == nullptr && document != nullptr && !plan.home && file == plan.scripts.front().file)
            open = &m_workspace.createDocument(file, bytes);
        if (open == nullptr)
            continue;
        open->replaceAll(bytes, tr("Override"));
        m_workspace.keep(*open);
        m_workspace.markSaved(*open, file, bytes);
    }
    if (!plan.changes.files.empty())
        m_workspace.notify(Severity::Hint,
                           tr("Saved %1").arg(QDir::toNativeSeparators(toQString(plan.changes.files.front().path))));
    return true;
}

void Saver::reloadWith(const GameOptions& options) {
    m_workspace.reload(options, [this] { closeHiddenScripts(m_workspace); });
}

QString Saver::askForPath(const QString& start, const QString& filter, const QString& suffix) {
    QFileDialog dialog{&m_shell, tr("Save As"), start, filter};
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix.mid(1));
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = QDir::cleanPath(dialog.selectedFiles().value(0));
    if (!path.endsWith(suffix, Qt::CaseInsensitive)) {
        path += suffix;
        if (QFileInfo::exists(path) &&
            ask(&m_shell, tr("%1 exists already. Replace it?").arg(QDir::toNativeSeparators(path)), {},
                {{tr("Replace"), QMessageBox::DestructiveRole}}) != 0)
            return {};
    }
    return path;
}

bool Saver::saveScene(Document& scene, bool elsewhere) {
    finishTyping();
    GameFile file = scene.file();
    if (elsewhere) {
        // Open Scene looks in this folder first. It goes again if nothing is saved there.
        const QDir game{workingFolderOf(*m_workspace.savedGame())};
        const bool madeFolder = game.isAbsolute() && game.mkdir(QStringLiteral("scenes"));
        const QString suffix = toQString(sceneFileSuffix);
        const QString path = askForPath(QDir{sceneFolderOf(m_workspace)}.filePath(sceneNameOf(file) + suffix),
                                        tr("Scenes (*.scene.toml)"), suffix);
        if (madeFolder)
            game.rmdir(QStringLiteral("scenes"));
        if (path.isEmpty())
            return false;
        file = sceneFileAt(path);
    }
    emit scene.aboutToBeSaved();
    return carryOut(planForOneFile(scene.bytes(), file, elsewhere ? nullptr : unchangedSince(scene.savedBytes())),
                    &scene);
}

bool Saver::saveAs(Document& document) {
    if (&document == m_workspace.scene())
        return saveScene(document, true);
    const bool isScript = document.source()->script() != nullptr;
    const QString suffix = isScript ? QStringLiteral(".shader") : toQString(explicitFileSuffix);
    const QString start =
        document.file().packed ? QDir::home().filePath(document.fileName()) : toQString(document.location());
    const QString path =
        askForPath(start, isScript ? tr("Scripts (*.shader)") : tr("Explicit materials (*.material.toml)"), suffix);
    if (path.isEmpty())
        return false;
    if (path == toQString(document.location()))
        return saveAt(document, GameFile{document.file()}, m_workspace.savedGame());
    if (Document* other = m_workspace.findDocument(path.toStdString()); other != nullptr && !close(*other))
        return false;

    const QString root = gameRootOf(path);
    GameOptions options = m_workspace.options();
    const GameFile file{.path = QDir{root}.relativeFilePath(path).toStdString(), .container = root.toStdString()};
    Result<GamePointer> game = m_workspace.savedGame();
    // Where the game would not list it, it stays in the game by being named, and brings its own game folder along.
    if (placeInGame(*(*game)->files(), file, options.dialect).rank < 0 ||
        !(options.inputs + options.baseGames).contains(root))
        options.inputs << path;
    if (root != QFileInfo{path}.path() && (*game)->files()->rankOf(file.container) < 0)
        game = reopenedWith(**game, {file.container});
    if (!saveAt(document, file, game ? *game : m_workspace.savedGame()))
        return false;
    reloadWith(options);
    return true;
}

bool Saver::saveAll(std::vector<Document*> documents) {
    // Saving a packed script may have to change loose ones.
    std::ranges::stable_partition(documents, [](const Document* document) { return !document->file().packed; });
    std::erase_if(documents, [](const Document* document) { return !document->isModified(); });
    constexpr std::size_t mostUnannounced = 20;
    std::optional<QProgressDialog> progress;
    if (documents.size() > mostUnannounced) {
        progress.emplace(tr("Saving…"), tr("Stop"), 0, static_cast<int>(documents.size()), &m_shell);
        progress->setWindowModality(Qt::WindowModal);
        progress->setMinimumDuration(0);
    }
    int done = 0;
    return std::ranges::all_of(documents, [&](Document* document) {
        if (progress)
            progress->setValue(done++);
        const bool isOpen = std::ranges::count(m_workspace.documentsAndScene(), document) != 0;
        return !(progress && progress->wasCanceled()) && (!isOpen || !document->isModified() || save(*document));
    });
}

bool Saver::close(Document& document) {
    if (!mayDrop({&document}))
        return false;
    // Saving it as a copy has closed it.
    if (std::ranges::count(m_workspace.documents(), &document) != 0)
        m_workspace.close(document);
    return true;
}

bool Saver::mayDrop(const std::vector<Document*>& documents) {
    if (std::ranges::count(documents, m_workspace.scene()) != 0)
        finishTyping();
    QStringList names;
    for (const Document* document : documents) {
        if (document->isModified())
            names << document->fileName();
    }
    if (names.isEmpty())
        return true;
    const int answer = ask(&m_shell, tr("Save your changes to %1?").arg(firstFewOf(names)),
                           tr("They are lost if you do not save them."),
                           {{tr("&Save")}, {tr("&Discard"), QMessageBox::DestructiveRole}});
    return answer == 0 ? saveAll(documents) : answer == 1;
}

}  // namespace lacquer
