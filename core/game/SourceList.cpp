#include "core/game/SourceList.h"

#include "core/assets/Limits.h"
#include "core/game/Game.h"
#include "core/game/LoadOrder.h"
#include "core/game/Parallel.h"
#include "core/game/SourceBudget.h"
#include "core/script/DialectFiles.h"

#include <algorithm>
#include <set>

namespace lacquer {
namespace {

void addWithShadowedCopies(std::vector<GameFile>& list, const FileSystem& files, const GameFile& file) {
    for (const GameFile* copy : files.copiesOf(file.path))
        list.push_back(*copy);
}

std::vector<GameFile> listSources(const FileSystem& files, const std::vector<std::string>& namedFiles,
                                  Dialect dialect) {
    std::vector<GameFile> list;
    for (const GameFile* file : files.list({}, explicitFileSuffix)) {
        if (isInExplicitPlace(file->path))
            addWithShadowedCopies(list, files, *file);
    }

    std::vector<const GameFile*> scripts = files.engineList(traitsOf(dialect).scriptFolder, ".shader");
    scripts.resize(std::min(scripts.size(), files.rules().mostScripts));
    if (const std::string_view suffix = files.rules().extendedScriptSuffix; !suffix.empty()) {
        for (const GameFile* file : files.engineList(traitsOf(dialect).scriptFolder, suffix))
            addWithShadowedCopies(list, files, *file);
    }
    const std::string_view twin = traitsOf(dialect).twinExtension;
    for (const GameFile* file : scripts) {
        const GameFile* replacement =
            twin.empty() ? nullptr : files.find(std::string{withoutExtension(file->path)}.append(twin));
        addWithShadowedCopies(list, files, replacement != nullptr ? *replacement : *file);
    }

    std::set<std::string> listed;
    for (const GameFile& file : namedFiles.empty() ? std::span<GameFile>{} : list)
        listed.insert(file.location());
    for (const std::string& path : namedFiles) {
        if (!listed.contains(path))
            list.push_back(
                {.path = std::string{fileNameOf(path)}, .container = std::string{folderOf(path)}, .rank = -1});
    }
    return list;
}

/// macOS keeps a file's attributes beside it in `._name`. That starts with a NUL, so the engine reads it as empty.
bool holdsAppleAttributes(std::string_view bytes) {
    return bytes.starts_with(std::string_view{"\0\5\26\7", 4});
}

/// Null for a file that is no source at all.
Result<SourcePointer> loadSource(const FileSystem& files, const GameFile& file, Dialect dialect, const Game* last,
                                 SourceBudget& budget) {
    if (budget.isSpent())
        return Failure{};
    SourcePointer known = last != nullptr && last->dialect() == dialect ? last->sourceAt(file.location()) : nullptr;
    known = known && known->file() == file ? known : nullptr;
    if (known && last->isAsRead(*known) && file.packed &&
        last->files()->sourceOf(file.container) == files.sourceOf(file.container))
        return budget.count(known);
    Result<std::string> bytes = files.read(file, limits::scriptBytes);
    if (!bytes)
        return bytes.failure();
    if (known && known->text() == *bytes)
        return budget.count(known);
    if (holdsAppleAttributes(*bytes))
        return SourcePointer{};
    Result<SourcePointer> source = budget.parse(file, std::move(*bytes), dialect);
    // A script may be padded with NULs, which the engine does not mind.
    const SourceFile* script = source && (*source)->isScript() ? source->get() : nullptr;
    if (script != nullptr && script->text().find('\0') != std::string_view::npos &&
        (script->definitions().empty() || (script->isSkipped() && !isUtf8(script->text())))) {
        return Failure{
            {LACQUER_TR_NOOP("%1 is not a text file: it is binary, or saved as UTF-16, which the game cannot read."),
             file.location()}};
    }
    return source;
}

}  // namespace

std::vector<const GameFile*> scriptsPastLimit(const FileSystem& files) {
    const std::vector<const GameFile*> all = files.engineList(traitsOf(files.dialect()).scriptFolder, ".shader");
    return {all.begin() + static_cast<std::ptrdiff_t>(std::min(all.size(), files.rules().mostScripts)), all.end()};
}

Result<std::vector<SourcePointer>> loadSources(const FileSystem& files, const std::vector<std::string>& namedFiles,
                                               Dialect dialect, const Game* last, const Progress& progress,
                                               std::vector<Failure>& problems) {
    const std::vector<GameFile> list = listSources(files, namedFiles, dialect);
    std::vector<Result<SourcePointer>> loaded(list.size());
    SourceBudget budget;
    forEachInParallel(
        list.size(), [&](std::size_t i) { loaded[i] = loadSource(files, list[i], dialect, last, budget); }, progress);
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
