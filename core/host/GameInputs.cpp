#include "core/host/GameInputs.h"

#include "core/assets/WordReader.h"
#include "core/game/files/Package.h"
#include "core/host/DiskFile.h"
#include "core/host/InputKinds.h"
#include "core/host/InstalledGames.h"
#include "core/host/Recognition.h"
#include "core/jobs/checks/Check.h"
#include "core/jobs/play/Launch.h"
#include "core/script/DialectFiles.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

bool isSourceFolderName(const QString& name) {
    return sourceFolderNames().contains(name, Qt::CaseInsensitive);
}

/// The game in which a single file finds its images, if it has one. Any other folder may be huge, and is left alone.
QString homeOf(const QFileInfo& file) {
    QDir folder = file.absoluteDir();
    const QString own = folder.absolutePath();
    for (int depth = 0; depth < 2; ++depth) {
        const bool found = isSourceFolderName(folder.dirName());
        if (!folder.cdUp())
            break;
        if (found && (depth == 0 || !hasAssetFolders(QDir{own})))
            return folder.absolutePath();
    }
    return hasAssetFolders(QDir{own}) ? own : QString{};
}

Result<QFileInfo> existing(const QString& path) {
    const QFileInfo info{absoluteInputPath(path)};
    if (path.isEmpty() || !info.exists())
        return Failure{{LACQUER_TR_NOOP("%1 does not exist."), path.toStdString()}};
    if (!info.isReadable() || !(info.isFile() || info.isDir()))
        return Failure{{LACQUER_TR_NOOP("%1 cannot be read."), path.toStdString()}};
    return info;
}

bool isPackageFolder(const QString& path) {
    return isPackageFolderName(path.toStdString());
}

void addRoot(GameLayout& layout, const QString& root) {
    if (root.isEmpty() || layout.roots.contains(root))
        return;
    layout.setup.top = root.toStdString();
    // Its game folder lists a pk3dir already, in the engine's order, unless the engine loads only what it is asked for.
    const Dialect dialect = layout.setup.dialect;
    const bool isListed = readsPackage(fileNameOf(layout.setup.top), dialect) &&
                          fileRulesOf(dialect).packageOrder != PackageOrder::Dependencies;
    if (!isPackageFolder(root) || !isListed || !layout.roots.contains(QFileInfo{root}.absolutePath()))
        layout.roots.append(root);
}

void addSingleFile(GameLayout& layout, const QFileInfo& file) {
    addRoot(layout, homeOf(file));
    if (std::ranges::count(layout.setup.inputFiles, file.absoluteFilePath().toStdString()) == 0)
        layout.setup.inputFiles.push_back(file.absoluteFilePath().toStdString());
}

/// The folders beside a Spearmint game that its settings put underneath.
QStringList gamesNamedInSettings(const QString& root) {
    const Result<std::string> text = readDiskFile(root + u"/mint-game.settings"_s, limits::mebibyte);
    WordReader words{text ? std::string_view{*text} : ""};
    QStringList folders;
    while (const std::optional<std::string_view> word = words.next()) {
        const std::string_view name = equalsIgnoringCase(*word, "addGameDir") ? words.next().value_or("") : "";
        if (const QFileInfo folder{QFileInfo{root}.dir(), toQString(name)}; isPlainName(name) && folder.isDir())
            folders << folder.absoluteFilePath();
    }
    folders.removeDuplicates();
    return folders;
}

QStringList baseGamesOf(const QString& root) {
    const QFileInfo info{root};
    if (info.isDir() && !isPackageFolder(root)) {
        const QStringList named = gamesNamedInSettings(root);
        return named.isEmpty() ? gamesUnder(root).value_or(QStringList{}) : named;
    }
    const QString folder = info.absolutePath();
    const std::optional<QStringList> under = gamesUnder(folder);
    // A pk3 is opened to be seen by itself, but a pk3dir is work in progress that draws on all that is around it.
    if (info.isDir() && (under || hasEntry(folder, archivePatterns(), QDir::Files)))
        return under.value_or(QStringList{}) << folder;
    return under ? *under : gamesUnder(root).value_or(QStringList{});
}

Result<ProjectFile> projectIn(const QString& folder) {
    const std::string path = pathBelow(folder.toStdString(), projectFileName);
    if (!QFileInfo::exists(toQString(path)))
        return ProjectFile{};
    const Result<std::string> text = readDiskFile(path, longestProjectFile);
    Result<ProjectFile> project = text ? parseProjectFile(*text, path) : text.failure();
    for (const std::string& id : project ? project->disabledChecks : std::vector<std::string>{}) {
        if (std::ranges::count(allChecks(), id, &CheckInfo::id) == 0)
            return Failure{{LACQUER_TR_NOOP("%1 turns off '%2', but there is no such check."), path, id}};
    }
    return project;
}

}  // namespace

Result<GameOptions> resolveInputs(const GameRequest& named, const GameRequest& earlier) {
    const Result<GameLayout> layout = layOut({.inputs = named.inputs});
    if (!layout)
        return layout.failure();
    const QString top = layout->roots.isEmpty() ? QString{} : toQString(layout->setup.top);
    const Result<ProjectFile> project = top.isEmpty() ? ProjectFile{} : projectIn(top);
    if (!project)
        return project.failure();
    GameOptions options{named.inputs, named.baseGames,
                        named.dialect.value_or(project->dialect.value_or(earlier.dialect.value_or(Dialect{}))),
                        named.assumeImages, *project};
    options.alsoCheck = named.alsoCheck.empty() ? earlier.alsoCheck : named.alsoCheck;
    options.encoding = named.encoding ? named.encoding : (project->encoding ? project->encoding : earlier.encoding);
    for (const std::string& written : named.baseGames.isEmpty() ? project->baseGames : std::vector<std::string>{}) {
        options.baseGames << QDir::cleanPath(QDir{top}.absoluteFilePath(toQString(written).replace(u'\\', u'/')));
        if (!QFileInfo::exists(options.baseGames.last()))
            return Failure{{LACQUER_TR_NOOP("%1 names the base game %2, which does not exist."),
                            pathBelow(top.toStdString(), projectFileName), options.baseGames.last().toStdString()}};
    }
    if (options.baseGames.isEmpty()) {
        options.baseGames = earlier.baseGames;
        options.baseGames.removeIf([](const QString& base) { return !QFileInfo::exists(base); });
    }
    if (options.baseGames.isEmpty() && !top.isEmpty()) {
        options.baseGames = baseGamesOf(layout->roots.first());
        options.baseGames.removeIf([&](const QString& base) { return layout->roots.contains(base); });
    }
    const std::optional<Recognition> known =
        named.dialect || project->dialect ? std::nullopt
                                          : recognizeGame(options.baseGames + layout->roots,
                                                          options.baseGames + toQStrings(layout->setup.inputRoots));
    if (known && earlier.dialect.value_or(known->dialect) == known->dialect) {
        options.dialect = known->dialect;
        options.recognition = known->reason;
    }
    return options;
}

Result<GameOptions> withProjectReread(GameOptions options) {
    const Result<GameOptions> fresh = resolveInputs({.inputs = options.inputs});
    if (!fresh)
        return fresh.failure();
    if (fresh->project.dialect != options.project.dialect) {
        options.dialect = fresh->dialect;
        options.recognition = fresh->recognition;
    }
    if (fresh->project.baseGames != options.project.baseGames)
        options.baseGames = fresh->baseGames;
    if (fresh->project.encoding != options.project.encoding)
        options.encoding = fresh->encoding;
    options.project = fresh->project;
    return options;
}

bool belongsToGame(const QString& path, const Game& game) {
    const QStringList roots = toQStrings(game.files()->roots());
    if (roots.isEmpty() || standsAlone(path))
        return false;
    const Result<GameLayout> layout = layOut({.inputs = {path}});
    const QString home = layout ? layout->roots.value(0) : QString{};
    if (home.isEmpty() || home == QDir::cleanPath(path) || roots.contains(home))
        return static_cast<bool>(layout);
    // It lies in a game folder, which may be work on this game or another game altogether.
    if (const std::optional<GameInstallation> own = installationOf({home.toStdString()})) {
        const std::optional<GameInstallation> open = installationOf(game.files()->roots());
        return open && open->baseFolder == own->baseFolder;
    }
    return roots.first() != sampleGameFolder() && !hasEntry(home, archivePatterns(), QDir::Files);
}

Result<GameLayout> layOut(const GameOptions& options) {
    GameLayout layout{.setup = {.dialect = options.dialect,
                                .assumeImages = options.assumeImages,
                                .top = QDir::homePath().toStdString(),
                                .engine = options.project.engine,
                                .disabledChecks = options.project.disabledChecks,
                                .alsoCheck = options.project.alsoCheck,
                                .recognition = options.recognition,
                                .encoding = options.encoding}};
    std::ranges::copy(options.alsoCheck, std::back_inserter(layout.setup.alsoCheck));
    for (const QString& path : options.baseGames) {
        const Result<QFileInfo> base = existing(path);
        if (!base)
            return base.failure();
        addRoot(layout, base->absoluteFilePath());
        layout.setup.baseGames.push_back(base->absoluteFilePath().toStdString());
    }
    for (const QString& path : options.inputs) {
        const Result<QFileInfo> input = existing(path);
        if (!input)
            return input.failure();
        if (input->isFile() && !isArchiveInput(*input)) {
            addSingleFile(layout, *input);
            continue;
        }
        // A folder that holds the scripts themselves stands for them.
        const QDir folder{input->absoluteFilePath()};
        const bool isGame = input->isFile() || hasEntry(folder, packagePatterns() << u"scripts"_s << u"shaders"_s);
        const QFileInfoList scripts =
            isGame ? QFileInfoList{} : folder.entryInfoList({u"*.shader"_s}, QDir::Files, QDir::Name);
        for (const QFileInfo& script : scripts)
            addSingleFile(layout, script);
        if (input->isDir() && isSourceFolderName(input->fileName()) && !isGame)
            addRoot(layout, input->absolutePath());
        addRoot(layout, input->absoluteFilePath());
        layout.setup.inputRoots.push_back(input->absoluteFilePath().toStdString());
    }
    return layout;
}

std::vector<GameRequest> splitIntoGames(const GameRequest& request) {
    std::vector<GameRequest> games;
    QStringList keys;
    for (const QString& path : request.inputs) {
        const QFileInfo input{path};
        QString key = input.isDir() ? u"folder "_s + input.absoluteFilePath() : u"file "_s + homeOf(input);
        if (isArchiveInput(input))
            key = u"archives"_s;
        if (!keys.contains(key)) {
            keys.append(key);
            games.push_back(request);
            games.back().inputs.clear();
        }
        games[static_cast<std::size_t>(keys.indexOf(key))].inputs.append(path);
    }
    return games;
}

QString gameRootOf(const QString& input) {
    const QFileInfo info{QDir::cleanPath(input)};
    if (info.isDir() || isArchiveInput(info))
        return info.absoluteFilePath();
    const QFileInfo folder{info.absolutePath()};
    return isSourceFolderName(folder.fileName()) ? folder.absolutePath() : folder.absoluteFilePath();
}

}  // namespace lacquer
