#include "widgets/files/Saver.h"

#include "core/game/DiskFile.h"
#include "core/game/GameInputs.h"
#include "core/game/SourceList.h"
#include "widgets/common/Dialogs.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/session/GamePreferences.h"
#include "widgets/shell/Shell.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

QString firstFewOf(const QStringList& names) {
    constexpr int shown = 6;
    return names.mid(0, shown).join(u", ") + (names.size() > shown ? QStringLiteral(", …") : QString{});
}

/// A pk3 may name its entries anything, such as `scripts/../../x`.
bool staysInside(const QString& folder, const QString& gamePath) {
    return !gamePath.contains(u':') && QDir::cleanPath(folder + u'/' + gamePath).startsWith(folder + u'/');
}

bool mayReplace(Shell& shell, const QString& path) {
    return ask(&shell, Saver::tr("%1 exists already. Replace it?").arg(QDir::toNativeSeparators(path)), {},
               {{Saver::tr("Replace"), QMessageBox::DestructiveRole}}) == 0;
}

}  // namespace

QString workingFolderOf(const Game& savedGame) {
    const QStringList& roots = savedGame.files()->roots();
    const QFileInfo top{roots.value(roots.size() - 1)};
    if (roots.isEmpty() || !top.isDir() || !top.isWritable())
        return {};
    const QString folder = top.absoluteFilePath();
    const bool hasLooseScripts = std::ranges::any_of(savedGame.sources(), [&](const SourcePointer& source) {
        return !source->file().packed && source->file().container == folder;
    });
    return hasLooseScripts || QDir{folder}.entryList({QStringLiteral("*.pk3")}).isEmpty() ? folder : QString{};
}

QStringList namesWithAnotherWinner(const Game& before, const Game& after) {
    QStringList names;
    for (const auto& [winner, standing] : after.materials()) {
        const auto earlier = before.definitionsOf(winner.name());
        if (standing == Standing::Used && !earlier.empty() && earlier.front().standing == Standing::Used &&
            !equalsIgnoringCase(earlier.front().definition.source->file().path, winner.source->file().path))
            names << toQString(winner.name());
    }
    return names;
}

Saver::Saver(Shell& shell) : QObject{&shell}, m_shell{shell}, m_workspace{shell.workspace()} {}

bool Saver::save(Document& document) {
    const GameFile& file = document.file();
    const bool isNew = !document.savedBytes();
    const bool isOwn = file.container == workingFolderOf(*m_workspace.savedGame()) ||
                       m_workspace.options().inputs.contains(file.location());
    if (file.packed || (isNew && !isOwn))
        return saveIntoMod(document);
    if (!mayOverwriteChangedFile(document) || !write(document, file))
        return false;
    if (isNew)
        m_workspace.reload();
    return true;
}

bool Saver::mayOverwriteChangedFile(const Document& document) {
    const auto onDisk = readDiskFile(document.location(), limits::scriptBytes);
    if (!onDisk || *onDisk == document.savedBytes() || *onDisk == document.bytes())
        return true;
    return ask(&m_shell, tr("Another program changed %1.").arg(document.fileName()),
               tr("Saving replaces its changes with yours."), {{tr("Overwrite"), QMessageBox::DestructiveRole}}) == 0;
}

bool Saver::write(Document& document, const GameFile& file) {
    if (const auto written = writeDiskFile(file.location(), document.bytes()); !written) {
        m_workspace.notify(
            Severity::Error,
            tr("%1 Your changes are still in the editor; try Save As.").arg(translated(written.failure().message)));
        return false;
    }
    m_workspace.keep(document);
    m_workspace.markSaved(document, GameFile{file}, document.bytes());
    m_workspace.notify(Severity::Hint, tr("Saved %1").arg(QDir::toNativeSeparators(document.location())));
    return true;
}

bool Saver::saveIntoMod(Document& document) {
    const QString gamePath = toQString(document.file().path);
    const QString explanation =
        document.file().packed
            ? tr("%1 is inside %2, which Lacquer never changes. It is saved as a loose file of the same name in a mod "
                 "folder, where it takes the packed one's place.")
                  .arg(document.fileName(), QFileInfo{document.file().container}.fileName())
            : tr("%1 is new. Choose the mod folder that holds your work on this game.").arg(document.fileName());
    const QString folder = askForModFolder(explanation, gamePath);
    if (folder.isEmpty())
        return false;
    const GameFile file{.path = gamePath.toStdString(), .container = folder};
    const GamePointer before = m_workspace.game();
    if (!write(document, file))
        return false;
    reloadAndCompare(before, optionsWithMod(folder), file.location());
    return true;
}

QString Saver::askForModFolder(const QString& explanation, const QString& gamePath) {
    FormDialog dialog{tr("Choose a Mod Folder"), explanation, tr("Save"), &m_shell};
    QLineEdit* field = dialog.addFolderRow(tr("&Mod folder:"), "modFolder", suggestedModFolder());
    const auto target = [&] { return pathIn(*field) + u'/' + gamePath; };
    const auto describe = [&] {
        if (pathIn(*field).isEmpty())
            dialog.setFeedback(tr("Name a folder. It is made if it does not exist."), false);
        else if (!staysInside(pathIn(*field), gamePath))
            dialog.setFeedback(tr("The name %1 leads out of the folder. Use Save As.").arg(gamePath), false);
        else
            dialog.setFeedback(tr("Writes %1").arg(QDir::toNativeSeparators(target())), true);
    };
    connect(field, &QLineEdit::textChanged, &dialog, describe);
    describe();
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const bool taken = QFileInfo::exists(target()) || m_workspace.findDocument(target()) != nullptr;
    const bool itself = !QFileInfo::exists(target()) && m_workspace.game()->files()->roots().contains(pathIn(*field));
    if (taken && !itself && !mayReplace(m_shell, target()))
        return {};
    GamePreferences preferences = loadGamePreferences(m_shell.settings(), m_workspace.options());
    preferences.modFolder = pathIn(*field);
    storeGamePreferences(m_shell.settings(), m_workspace.options(), preferences);
    return preferences.modFolder;
}

QString Saver::suggestedModFolder() const {
    QString folder = loadGamePreferences(m_shell.settings(), m_workspace.options()).modFolder;
    if (folder.isEmpty())
        folder = workingFolderOf(*m_workspace.savedGame());
    if (folder.isEmpty())
        folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + u"/mymod"_s;
    return folder;
}

GameOptions Saver::optionsWithMod(const QString& folder) {
    GameOptions options = m_workspace.options();
    if (options.inputs.contains(folder) || m_workspace.game()->files()->roots().contains(folder))
        return options;
    GamePreferences preferences = loadGamePreferences(m_shell.settings(), options);
    QStringList files;
    for (const QString& input : std::as_const(options.inputs))
        (gameRootOf(input) == input ? options.baseGames : files) << input;
    options.inputs = files << folder;
    preferences.baseGames = options.baseGames;
    preferences.dialect = options.dialect;
    preferences.modFolder = folder;
    storeGamePreferences(m_shell.settings(), options, preferences);
    return options;
}

void Saver::reloadAndCompare(const GamePointer& before, const GameOptions& options, const QString& location) {
    m_workspace.reload(options, [this, before, location] {
        const Game& after = *m_workspace.game();
        if (const SourcePointer saved = after.sourceAt(location); saved && after.isShadowed(*saved)) {
            m_workspace.notify(Severity::Warning,
                               tr("The game will not read %1, because a stronger file has the same name. Save it in a "
                                  "mod folder of its own.")
                                   .arg(QDir::toNativeSeparators(location)));
        }
        if (const QStringList names = namesWithAnotherWinner(*before, after); !names.isEmpty()) {
            m_workspace.notify(Severity::Warning,
                               tr("With this file saved, the game uses another definition than before for: %1")
                                   .arg(firstFewOf(names)));
        }
    });
}

bool Saver::saveAs(Document& document) {
    const bool isScript = document.source()->script() != nullptr;
    const QString suffix = isScript ? QStringLiteral(".shader") : toQString(explicitFileSuffix);
    const QString start = document.file().packed ? QDir::home().filePath(document.fileName()) : document.location();
    QFileDialog dialog{&m_shell, tr("Save As"), start,
                       isScript ? tr("Scripts (*.shader)") : tr("Explicit materials (*.material.toml)")};
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix.mid(1));
    if (dialog.exec() != QDialog::Accepted)
        return false;
    QString path = QDir::cleanPath(dialog.selectedFiles().value(0));
    if (!path.endsWith(suffix, Qt::CaseInsensitive)) {
        path += suffix;
        if (QFileInfo::exists(path) && !mayReplace(m_shell, path))
            return false;
    }
    if (path == document.location())
        return write(document, document.file());
    if (Document* other = m_workspace.findDocument(path); other != nullptr && !close(*other))
        return false;

    const QString root = gameRootOf(path);
    const GamePointer before = m_workspace.game();
    GameOptions options = m_workspace.options();
    const GameFile file{.path = QDir{root}.relativeFilePath(path).toStdString(), .container = root};
    // Where the game would not list it, it stays in the game by being named.
    if (placeInGame(*before->files(), file, options.dialect).rank < 0 ||
        !(options.inputs + options.baseGames).contains(root))
        options.inputs << path;
    if (!write(document, file))
        return false;
    reloadAndCompare(before, options, path);
    return true;
}

bool Saver::saveAll() {
    const auto documents = m_workspace.documents();
    return std::ranges::all_of(documents, [this](Document* document) {
        const bool isOpen = std::ranges::count(m_workspace.documents(), document) != 0;
        return !isOpen || !document->isModified() || save(*document);
    });
}

bool Saver::close(Document& document) {
    if (!mayDrop({&document}))
        return false;
    m_workspace.close(document);
    return true;
}

bool Saver::mayDropAll() {
    return mayDrop(m_workspace.documents());
}

bool Saver::mayDrop(const std::vector<Document*>& documents) {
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
    if (answer == 0)
        return documents.size() == 1 ? save(*documents.front()) : saveAll();
    return answer == 1;
}

}  // namespace lacquer
