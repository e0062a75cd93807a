#include "core/host/OpenGame.h"

#include "core/game/Parallel.h"
#include "core/game/files/Package.h"
#include "core/host/DiskFile.h"
#include "core/host/Sources.h"
#include "core/script/DialectFiles.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

struct Rereading {
    /// Null the first time.
    const FileSystem* last = nullptr;
    Progress progress;
};

/// The package is read from `file`, and known as `path`. Gives no files for what is no package.
Result<GameRoot::Package> openPackage(const QFileInfo& file, const QString& path, const FileSystem* last,
                                      std::vector<Failure>& problems) {
    GameRoot::Package package{path.toStdString(), !isPackageFolderName(path.toStdString())};
    if (auto known = last != nullptr ? last->sourceOf(package.path) : nullptr; known && known->isUnchanged()) {
        package.files = std::move(known);
    } else if (file.isFile() && package.packed) {
        Result<std::unique_ptr<FileSource>> archive = openArchive(file.filePath());
        if (!archive)
            return archive.failure();
        package.files = std::move(*archive);
    } else if (!package.packed || !(file.exists() || file.isSymLink())) {
        package.files = file.isFile() ? nullptr : openFolder(file.filePath(), problems);
    } else if (!file.isDir()) {
        return Failure{{LACQUER_TR_NOOP("Cannot read %1: it is not an ordinary file."), package.path}};
    }
    return package;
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

GameRoot openRoot(const QString& name, Dialect dialect, const QString& patch, const Rereading& rereading,
                  std::vector<Failure>& problems) {
    const QFileInfo info{QDir::cleanPath(QFileInfo{name}.absoluteFilePath())};
    const QDir folder{info.filePath()};
    GameRoot root{.path = name.toStdString(),
                  .looseFiles = info.isFile() ? nullptr : openFolder(info.filePath(), problems)};
    const QFileInfo planned{patch};
    std::vector<std::pair<QFileInfo, QString>> wanted;
    for (const QFileInfo& package : info.isFile() ? QFileInfoList{info} : packagesIn(folder, dialect)) {
        if (package.fileName() != planned.fileName())
            wanted.emplace_back(package, package.filePath());
    }
    // A new patch will take its namesake's place, and so starts from that.
    if (!patch.isEmpty())
        wanted.emplace_back(planned.exists() ? planned : QFileInfo{folder.filePath(planned.fileName())}, patch);

    std::vector<Result<GameRoot::Package>> opened(wanted.size());
    std::vector<std::vector<Failure>> faults(wanted.size());
    const auto open = [&](std::size_t i) {
        const auto& [file, path] = wanted[i];
        opened[i] = openPackage(file, path, path == patch ? nullptr : rereading.last, faults[i]);
    };
    forEachInParallel(wanted.size(), open, rereading.progress);
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        std::ranges::move(faults[i], std::back_inserter(problems));
        if (!opened[i])
            problems.push_back(opened[i].failure());
        else if (opened[i]->files)
            root.packages.push_back(std::move(*opened[i]));
    }
    return root;
}

FileSystem readFiles(const QStringList& roots, Dialect dialect, const QString& patch, const Rereading& rereading) {
    std::vector<Failure> problems;
    std::vector<GameRoot> opened;
    for (const QString& root : roots)
        opened.push_back(openRoot(root, dialect, &root == &roots.last() ? patch : QString{}, rereading, problems));
    return {std::move(opened), std::move(problems), qOverload<std::string_view, std::size_t>(readDiskFile), dialect,
            rereading.last};
}

Result<GamePointer> readGame(const QStringList& roots, const GameSetup& setup, const QString& patch, const Game* last,
                             const Progress& progress) {
    const Rereading rereading{last != nullptr ? last->files().get() : nullptr, progress};
    return Game::load(std::make_shared<const FileSystem>(readFiles(roots, setup.dialect, patch, rereading)), setup,
                      progress, last);
}

}  // namespace

FileSystem openFiles(const QStringList& roots, Dialect dialect, const QString& patch) {
    return readFiles(roots, dialect, patch, {});
}

Result<GamePointer> openGame(const GameOptions& options, const Progress& progress, const Game* last) {
    const Result<GameLayout> layout = layOut(options);
    return layout ? readGame(layout->roots, layout->setup, {}, last, progress) : layout.failure();
}

Result<GamePointer> resolveAndOpen(const GameRequest& request) {
    const Result<GameOptions> options = resolveInputs(request);
    return options ? openGame(*options) : options.failure();
}

Result<GamePointer> reopenedAs(const Game& game, Dialect dialect, const Progress& progress) {
    GameSetup setup = game.setup();
    setup.dialect = dialect;
    return readGame(toQStrings(game.files()->roots()), setup, {}, &game, progress);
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
    return readGame(roots, setup, isPackage ? place.filePath() : QString{}, &game, progress);
}

}  // namespace lacquer
