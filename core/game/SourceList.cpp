#include "core/game/SourceList.h"

#include "core/game/DiskFile.h"
#include "core/game/GameInputs.h"
#include "core/game/Limits.h"
#include "core/game/Parallel.h"
#include "core/game/SourceBudget.h"

#include <QDir>
#include <QFileInfo>
#include <QSet>

#include <algorithm>

namespace lacquer {
namespace {

constexpr std::size_t mostScriptsListed = 4095;

bool isExplicitPath(std::string_view path) {
    return endsWithIgnoringCase(path, ".toml");
}

/// Explicit files live in `materials/`, but a plain folder of them is a game too.
bool isInExplicitPlace(std::string_view path) {
    return startsWithIgnoringCase(path, "materials/") || path.find('/') == std::string_view::npos;
}

void addWithShadowedCopies(std::vector<GameFile>& list, const FileSystem& files, const GameFile& file) {
    for (const GameFile* copy : files.copiesOf(file.path))
        list.push_back(*copy);
}

std::vector<GameFile> listSources(const FileSystem& files, const QStringList& namedFiles, Dialect dialect) {
    std::vector<GameFile> list;
    for (const GameFile* file : files.list({}, explicitFileSuffix)) {
        if (isInExplicitPlace(file->path))
            addWithShadowedCopies(list, files, *file);
    }
    std::ranges::stable_sort(list, {}, &GameFile::rank);
    const auto explicitCount = std::ssize(list);

    std::vector<const GameFile*> scripts = files.engineList(scriptFolder(dialect), ".shader");
    scripts.resize(std::min(scripts.size(), mostScriptsListed));
    if (dialect != Dialect::DarkPlaces)
        std::ranges::reverse(scripts);
    for (const GameFile* file : scripts) {
        const GameFile* replacement =
            dialect == Dialect::OpenGl2 ? files.find(std::string{withoutExtension(file->path)} + ".mtr") : nullptr;
        addWithShadowedCopies(list, files, replacement != nullptr ? *replacement : *file);
    }

    QSet<QString> listed;
    for (const GameFile& file : namedFiles.isEmpty() ? std::span<GameFile>{} : list)
        listed.insert(file.location());
    std::vector<GameFile> outside;
    for (const QString& path : namedFiles) {
        if (const QFileInfo info{path}; !listed.contains(path))
            outside.push_back({.path = info.fileName().toStdString(), .container = info.absolutePath(), .rank = -1});
    }
    const auto outsideScripts = std::ranges::stable_partition(outside, isExplicitPath, &GameFile::path);
    list.insert(list.begin() + explicitCount, outsideScripts.begin(), outsideScripts.end());
    list.insert(list.begin(), outside.begin(), outsideScripts.begin());
    return list;
}

/// macOS keeps a file's attributes beside it in `._name`. That starts with a NUL, so the engine reads it as empty.
bool isAppleSidecar(std::string_view bytes) {
    return bytes.starts_with(std::string_view{"\0\5\26\7", 4});
}

/// Null for a file that is no source at all.
Result<SourcePointer> loadSource(const FileSystem& files, const GameFile& file, Dialect dialect, SourceBudget& budget) {
    if (budget.isSpent())
        return Failure{};
    const std::vector<const GameFile*> copies =
        file.rank < 0 ? std::vector<const GameFile*>{} : files.copiesOf(file.path);
    const auto own = std::ranges::find_if(copies, [&](const GameFile* copy) { return *copy == file; });
    Result<std::string> bytes = own != copies.end() ? files.read(**own, limits::scriptBytes)
                                                    : readDiskFile(file.location(), limits::scriptBytes);
    if (!bytes)
        return bytes.failure();
    if (isAppleSidecar(*bytes))
        return SourcePointer{};
    Result<SourcePointer> source = budget.parse(file, std::move(*bytes), dialect);
    // A script may be padded with NULs, which the engine does not mind.
    const SyntaxTree* tree = source ? (*source)->script() : nullptr;
    if (tree != nullptr && tree->text.find('\0') != std::string::npos &&
        (tree->definitions.empty() || (tree->rejected && !isUtf8(tree->text)))) {
        return Failure{
            {LACQUER_TR_NOOP("%1 is not a text file: it is binary, or saved as UTF-16, which the game cannot read."),
             file.location().toStdString()}};
    }
    return source;
}

}  // namespace

Result<std::vector<SourcePointer>> loadSources(const FileSystem& files, const QStringList& namedFiles, Dialect dialect,
                                               const Progress& progress, std::vector<Failure>& problems) {
    const std::vector<GameFile> list = listSources(files, namedFiles, dialect);
    std::vector<Result<SourcePointer>> loaded(list.size());
    SourceBudget budget;
    if (!forEachInParallel(list.size(), progress,
                           [&](std::size_t i) { loaded[i] = loadSource(files, list[i], dialect, budget); }))
        return Failure{{LACQUER_TR_NOOP("Opening the game was cancelled.")}};
    if (budget.isSpent())
        return budget.refusal();

    std::vector<SourcePointer> sources;
    for (Result<SourcePointer>& source : loaded) {
        if (!source)
            problems.push_back(source.failure());
        else if (*source != nullptr)
            sources.push_back(std::move(*source));
    }
    return sources;
}

GameFile placeInGame(const FileSystem& files, GameFile file, Dialect dialect) {
    const QString location = file.location();
    const std::string folder = std::string{scriptFolder(dialect)} + "/";
    for (auto root = files.roots().rbegin(); root != files.roots().rend() && !file.packed; ++root) {
        const std::string path = QDir{*root}.relativeFilePath(location).toStdString();
        const bool listed = isExplicitPath(path) ? isInExplicitPlace(path)
                                                 : startsWithIgnoringCase(path, folder) &&
                                                       path.find('/', folder.size()) == std::string::npos;
        if (!listed)
            continue;
        // Loose files are the strongest of their root, so they rank with its strongest source.
        int rank = root == files.roots().rbegin() ? 0 : std::numeric_limits<int>::max();
        for (const GameFile* other : files.list())
            rank = other->container.startsWith(*root) ? std::min(rank, other->rank) : rank;
        return {.path = path, .container = *root, .rank = rank};
    }
    file.rank = file.packed ? file.rank : -1;
    return file;
}

void insertInOrder(std::vector<SourcePointer>& sources, SourcePointer source) {
    const GameFile& file = source->file();
    const auto losesToIt = [&](const SourcePointer& other) {
        const GameFile& rival = other->file();
        if ((source->script() == nullptr) != (other->script() == nullptr))
            return source->script() == nullptr;
        if (source->script() == nullptr || file.rank < 0 || rival.rank < 0)
            return file.rank <= rival.rank;
        return rival.rank < file.rank ||
               (rival.container == file.container && asciiLower(rival.path) < asciiLower(file.path));
    };
    sources.insert(std::ranges::find_if(sources, losesToIt), std::move(source));
}

}  // namespace lacquer
