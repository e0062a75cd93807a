#include "core/game/SourceList.h"

#include "core/game/DiskFile.h"
#include "core/game/GameInputs.h"
#include "core/game/Limits.h"
#include "core/game/LoadOrder.h"
#include "core/game/Parallel.h"
#include "core/game/SourceBudget.h"

#include <QFileInfo>
#include <QSet>

#include <algorithm>

namespace lacquer {
namespace {

constexpr std::size_t mostScriptsListed = 4095;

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

    std::vector<const GameFile*> scripts = files.engineList(scriptFolder(dialect), ".shader");
    scripts.resize(std::min(scripts.size(), mostScriptsListed));
    for (const GameFile* file : scripts) {
        const GameFile* replacement =
            dialect == Dialect::OpenGl2 ? files.find(std::string{withoutExtension(file->path)} + ".mtr") : nullptr;
        addWithShadowedCopies(list, files, replacement != nullptr ? *replacement : *file);
    }

    QSet<QString> listed;
    for (const GameFile& file : namedFiles.isEmpty() ? std::span<GameFile>{} : list)
        listed.insert(file.location());
    for (const QString& path : namedFiles) {
        if (const QFileInfo info{path}; !listed.contains(path))
            list.push_back({.path = info.fileName().toStdString(), .container = info.absolutePath(), .rank = -1});
    }
    return list;
}

/// macOS keeps a file's attributes beside it in `._name`. That starts with a NUL, so the engine reads it as empty.
bool holdsAppleAttributes(std::string_view bytes) {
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
    if (holdsAppleAttributes(*bytes))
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
    putInLoadOrder(sources, files, dialect);
    return sources;
}

}  // namespace lacquer
