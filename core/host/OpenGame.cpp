#include "core/host/OpenGame.h"

#include "core/game/files/Package.h"
#include "core/host/DiskFile.h"
#include "core/host/Sources.h"
#include "core/script/DialectFiles.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

/// The package is read from `file`, and known as `path`.
void addPackage(GameRoot& root, const QFileInfo& file, const QString& path, std::vector<Failure>& problems) {
    const bool packed = !isPackageFolderName(path.toStdString());
    if (file.isFile() && packed) {
        if (Result<std::unique_ptr<FileSource>> archive = openArchive(file.filePath()))
            root.packages.push_back({path.toStdString(), true, std::move(*archive)});
        else
            problems.push_back(archive.failure());
    } else if (!packed || !(file.exists() || file.isSymLink())) {
        if (!file.isFile())
            root.packages.push_back({path.toStdString(), packed, openFolder(file.filePath(), problems)});
    } else if (!file.isDir()) {
        problems.push_back({{LACQUER_TR_NOOP("Cannot read %1: it is not an ordinary file."), path.toStdString()}});
    }
}

/// Where packages have names and versions, they may lie in subfolders too.
QFileInfoList packagesIn(const QDir& folder, Dialect dialect, int depth = 0) {
    constexpr int deepestPackage = 2;
    const bool looksDeeper = fileRulesOf(dialect).packageOrder == PackageOrder::Dependencies &&
                             depth < deepestPackage && (depth > 0 || folder.dirName() == u"pkg");
    QFileInfoList found;
    for (const QFileInfo& entry :
         folder.entryInfoList(QDir::Files | QDir::Dirs | QDir::System | QDir::NoDotAndDotDot, QDir::NoSort)) {
        if (readsPackage(entry.fileName().toStdString(), dialect))
            found << entry;
        else if (looksDeeper && entry.isDir() && !isPackageFolderName(entry.fileName().toStdString()))
            found << packagesIn(QDir{entry.filePath()}, dialect, depth + 1);
    }
    return found;
}

GameRoot openRoot(const QString& name, Dialect dialect, const QString& patch, std::vector<Failure>& problems) {
    const QFileInfo info{QDir::cleanPath(QFileInfo{name}.absoluteFilePath())};
    const QDir folder{info.filePath()};
    GameRoot root{.path = name.toStdString(),
                  .looseFiles = info.isFile() ? nullptr : openFolder(info.filePath(), problems)};
    const QFileInfo planned{patch};
    for (const QFileInfo& package : info.isFile() ? QFileInfoList{info} : packagesIn(folder, dialect)) {
        if (package.fileName() != planned.fileName())
            addPackage(root, package, package.filePath(), problems);
    }
    // A new patch will take its namesake's place, and so starts from that.
    if (!patch.isEmpty())
        addPackage(root, planned.exists() ? planned : QFileInfo{folder.filePath(planned.fileName())}, patch, problems);
    return root;
}

}  // namespace

FileSystem openFiles(const QStringList& roots, Dialect dialect, const QString& patch) {
    std::vector<Failure> problems;
    std::vector<GameRoot> opened;
    for (const QString& root : roots)
        opened.push_back(openRoot(root, dialect, &root == &roots.last() ? patch : QString{}, problems));
    return {std::move(opened), std::move(problems), qOverload<std::string_view, std::size_t>(readDiskFile), dialect};
}

Result<GamePointer> openGame(const GameOptions& options, const Progress& progress) {
    const Result<GameLayout> layout = layOut(options);
    if (!layout)
        return layout.failure();
    return Game::load(std::make_shared<const FileSystem>(openFiles(layout->roots, options.dialect)), layout->setup,
                      progress);
}

Result<GamePointer> resolveAndOpen(const GameRequest& request) {
    const Result<GameOptions> options = resolveInputs(request);
    return options ? openGame(*options) : options.failure();
}

Result<GamePointer> reopenedAs(const Game& game, Dialect dialect, const Progress& progress) {
    GameSetup setup = game.setup();
    setup.dialect = dialect;
    const QStringList roots = toQStrings(game.files()->roots());
    return Game::load(std::make_shared<const FileSystem>(openFiles(roots, dialect)), setup, progress);
}

Result<GamePointer> reopenedWith(const Game& game, const Destination& destination, const Progress& progress) {
    const QFileInfo place{toQString(destination.container)};
    if (!destination.packed && place.exists() && !place.isDir())
        return Failure{{LACQUER_TR_NOOP("%1 is not a folder."), destination.container}};
    if (!destination.packed &&
        equalsIgnoringCase(fileNameOf(destination.container), traitsOf(game.dialect()).scriptFolder))
        return Failure{{LACQUER_TR_NOOP("Name the mod's folder %1, and not the folder of its scripts."),
                        folderOf(destination.container)}};
    QStringList roots = toQStrings(game.files()->roots());
    GameSetup setup = game.setup();
    const bool isPackage =
        destination.packed || (isPackageFolderName(destination.container) && roots.endsWith(place.path()) &&
                               game.files()->rules().packageOrder != PackageOrder::Dependencies);
    if (isPackage && !readsPackage(fileNameOf(destination.container), game.dialect()))
        return Failure{{LACQUER_TR_NOOP("%1 would not read a package named %2."), dialectTitle(game.dialect()),
                        fileNameOf(destination.container)}};
    if (!isPackage && game.files()->rankOf(destination.container) < 0) {
        roots << place.filePath();
        setup.inputRoots.push_back(destination.container);
    }
    return Game::load(
        std::make_shared<const FileSystem>(openFiles(roots, game.dialect(), isPackage ? place.filePath() : QString{})),
        setup, progress);
}

}  // namespace lacquer
