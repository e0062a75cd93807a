#include "widgets/files/ModFolder.h"

#include "core/host/DiskFile.h"
#include "core/host/GameInputs.h"
#include "core/host/InstalledGames.h"
#include "widgets/common/Dialogs.h"
#include "widgets/model/Workspace.h"
#include "widgets/session/GamePreferences.h"
#include "widgets/shell/Shell.h"

#include <QCoreApplication>
#include <QDir>
#include <QLineEdit>
#include <QStandardPaths>

namespace lacquer {
namespace {

struct ModFolder {
    Q_DECLARE_TR_FUNCTIONS(lacquer::ModFolder)
};

}  // namespace

QString workingFolderOf(const Game& savedGame) {
    const QFileInfo top{savedGame.files()->roots().empty() ? QString{} : toQString(savedGame.setup().top)};
    if (!top.isDir() || !top.isWritable())
        return {};
    const QString folder = top.absoluteFilePath();
    const bool hasLooseScripts = std::ranges::any_of(savedGame.sources(), [&](const SourcePointer& source) {
        return !source->file().packed && source->file().container == savedGame.setup().top;
    });
    return hasLooseScripts || !hasEntry(folder, {QStringLiteral("*.pk3"), QStringLiteral("*.dpk*")}) ? folder
                                                                                                     : QString{};
}

QString suggestedModFolder(const Shell& shell) {
    const Workspace& workspace = shell.workspace();
    for (QString folder :
         {loadGamePreferences(shell.settings(), workspace.options()).modFolder, workingFolderOf(*workspace.savedGame()),
          userFolderFor(workspace.game()->files()->roots())}) {
        if (!folder.isEmpty())
            return folder;
    }
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + QStringLiteral("/mymod");
}

QString sceneFolderOf(const Workspace& workspace) {
    if (const Document* scene = workspace.scene(); scene != nullptr && !scene->isUntitled() && !scene->file().packed)
        return QFileInfo{toQString(scene->location())}.absolutePath();
    const QString game = workingFolderOf(*workspace.savedGame());
    if (game.isEmpty())
        return QDir::homePath();
    const QString scenes = QDir{game}.filePath(QStringLiteral("scenes"));
    return QFileInfo{scenes}.isDir() ? scenes : game;
}

QString howTheGameReads(const Game& game, const QString& folder, bool packed) {
    const std::optional<GameInstallation> installed = installationOf(game.files()->roots());
    const QFileInfo info{folder};
    if (!installed || (info.path() != installed->userFolder && info.path() != QFileInfo{installed->baseFolder}.path()))
        return ModFolder::tr("No game reads this folder by itself, but Test in Game uses it.");
    QStringList settings;
    if (info.fileName().compare(QFileInfo{installed->baseFolder}.fileName(), Qt::CaseInsensitive) != 0)
        settings << QStringLiteral("+set fs_game ") + info.fileName();
    if (!packed)
        settings << QStringLiteral("+set sv_pure 0");
    if (settings.isEmpty())
        return ModFolder::tr("%1 reads this folder.").arg(installed->title);
    return ModFolder::tr("%1 reads this folder when it is started with %2. Test in Game sees to that.")
        .arg(installed->title, settings.join(u' '));
}

QString askForModFolder(Shell& shell, const QString& explanation) {
    FormDialog dialog{ModFolder::tr("Choose a Mod Folder"), explanation, ModFolder::tr("Save"), &shell};
    QLineEdit* field = dialog.addFolderRow(ModFolder::tr("&Folder:"), "modFolder", suggestedModFolder(shell));
    const auto describe = [&] {
        const bool named = !pathIn(*field).isEmpty();
        dialog.setFeedback(named ? howTheGameReads(*shell.workspace().game(), pathIn(*field), false)
                                 : ModFolder::tr("Name a folder. It is made if it does not exist."),
                           named);
    };
    QObject::connect(field, &QLineEdit::textChanged, &dialog, describe);
    describe();
    return dialog.exec() == QDialog::Accepted ? pathIn(*field) : QString{};
}

GameOptions adoptModFolder(Shell& shell, const QString& folder) {
    GameOptions options = shell.workspace().options();
    GamePreferences preferences = loadGamePreferences(shell.settings(), options);
    preferences.modFolder = folder;
    storeGamePreferences(shell.settings(), options, preferences);
    if (options.inputs.contains(folder) || shell.workspace().game()->files()->rankOf(folder.toStdString()) >= 0)
        return options;

    QStringList files;
    for (const QString& input : std::as_const(options.inputs))
        (gameRootOf(input) == input ? options.baseGames : files) << input;
    options.inputs = files << folder;
    preferences.baseGames = options.baseGames;
    preferences.dialect = options.dialect;
    storeGamePreferences(shell.settings(), options, preferences);
    return options;
}

}  // namespace lacquer
