#include "core/host/OpenGame.h"

#include "core/host/DiskFile.h"
#include "core/host/Sources.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

/// The package is read from `file`, and known as `path`.
void addPackage(GameRoot& root, const QFileInfo& file, const QString& path, std::vector<Failure>& problems) {
    const bool packed = !path.endsWith(u".pk3dir", Qt::CaseInsensitive);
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

GameRoot openRoot(const QString& name, const QString& patch, std::vector<Failure>& problems) {
    const QFileInfo info{QDir::cleanPath(QFileInfo{name}.absoluteFilePath())};
    const QDir folder{info.filePath()};
    GameRoot root{.path = name.toStdString(),
                  .looseFiles = info.isFile() ? nullptr : openFolder(info.filePath(), problems)};
    const QFileInfo planned{patch};
    for (const QFileInfo& package : info.isFile()
                                        ? QFileInfoList{info}
                                        : folder.entryInfoList({u"*.pk3"_s, u"*.pk3dir"_s},
                                                               QDir::Files | QDir::Dirs | QDir::System, QDir::NoSort)) {
        if (package.fileName() != planned.fileName())
            addPackage(root, package, package.filePath(), problems);
    }
    // A new patch will take its namesake's place, and so starts from that.
    if (!patch.isEmpty())
        addPackage(root, planned.exists() ? planned : QFileInfo{folder.filePath(planned.fileName())}, patch, problems);
    return root;
}

}  // namespace

FileSystem openFiles(const QStringList& roots, const QString& patch) {
    std::vector<Failure> problems;
    std::vector<GameRoot> opened;
    for (const QString& root : roots)
        opened.push_back(openRoot(root, &root == &roots.last() ? patch : QString{}, problems));
    return {std::move(opened), std::move(problems), qOverload<std::string_view, std::size_t>(readDiskFile)};
}

Result<GamePointer> openGame(const GameOptions& options, const Progress& progress) {
    const Result<GameLayout> layout = layOut(options);
    if (!layout)
        return layout.failure();
    return Game::load(std::make_shared<const FileSystem>(openFiles(layout->roots)), layout->setup, progress);
}

Result<GamePointer> resolveAndOpen(const GameRequest& request) {
    const Result<GameOptions> options = resolveInputs(request);
    return options ? openGame(*options) : options.failure();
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
        destination.packed || (place.suffix().toLower() == u"pk3dir" && roots.endsWith(place.path()));
    if (!isPackage && game.files()->rankOf(destination.container) < 0) {
        roots << place.filePath();
        setup.inputRoots.push_back(destination.container);
    }
    return Game::load(std::make_shared<const FileSystem>(openFiles(roots, isPackage ? place.filePath() : QString{})),
                      setup, progress);
}

}  // namespace lacquer
