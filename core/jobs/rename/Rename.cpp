#include "core/jobs/rename/Rename.h"

#include "core/assets/levels/BotFile.h"
#include "core/game/Sweep.h"
#include "core/jobs/checks/LevelChecks.h"
#include "core/jobs/override/ShaderList.h"
#include "core/jobs/rename/NamesInBinaries.h"
#include "core/jobs/rename/NamesInText.h"
#include "core/jobs/rename/Renaming.h"

#include <algorithm>

namespace lacquer {
namespace {

using Rewriter = std::function<Result<std::string>(const std::string& bytes, const Renamer&)>;

bool hasEnding(std::string_view path, std::initializer_list<std::string_view> endings) {
    return std::ranges::any_of(endings, [&](std::string_view ending) { return endsWithIgnoringCase(path, ending); });
}

/// Null for a file that is no level or model.
Rewriter binaryRewriterOf(const GameFile& file) {
    const std::string& path = file.path;
    if (hasEnding(path, {".bsp"}))
        return [&path](const std::string& bytes, const Renamer& rename) { return renamedInLevel(bytes, path, rename); };
    if (isModelPath(path))
        return [&path](const std::string& bytes, const Renamer& rename) { return renamedInModel(bytes, path, rename); };
    return {};
}

/// What the renaming means for one file.
struct FileOutcome {
    RenamedFile entry;
    std::optional<std::string> before;
    std::string after;
    std::optional<Failure> refusal;
};

class RenamePlanner {
public:
    RenamePlanner(const Game& game, const Renaming& renaming)
        : m_game{game}, m_files{*game.files()}, m_renaming{renaming} {}

    Result<RenamePlan> plan(const Progress& progress, RenameReach reach) {
        listFiles(reach);
        sweep(m_outcomes.size(), [&](std::size_t i) { rewrite(m_outcomes[i]); }, progress);
        followBotFiles();
        RenamePlan plan;
        for (FileOutcome& outcome : m_outcomes) {
            const GameFile& file = outcome.entry.file;
            const bool moves = outcome.entry.path != file.path;
            const bool isOwn = m_renaming.isOwn(file);
            if (isOwn && outcome.refusal)
                return *outcome.refusal;
            if (isOwn ? !outcome.before && !outcome.entry.remark.empty() : outcome.before || outcome.refusal)
                plan.leftBehind.push_back(outcome.entry);
            if (!isOwn || (!outcome.before && !moves))
                continue;
            if (outcome.before)
                plan.changes.files.push_back(
                    {file.location(), std::move(outcome.after), unchangedSince(std::move(outcome.before))});
            if (moves)
                plan.changes.files.push_back(
                    {pathBelow(file.container, outcome.entry.path), Move{file.location()}, unchangedSince({})});
            plan.files.push_back(outcome.entry);
        }
        return plan;
    }

private:
    /// All of the user's own, and those of the others that the game reads.
    void listFiles(RenameReach reach) {
        std::map<std::string, GameFile> byPath;
        const auto add = [&](const GameFile& file) {
            if (file.packed && reach == RenameReach::LooseFiles)
                return;
            if (m_renaming.isOwn(file) || m_files.find(file.path) == nullptr ||
                m_files.find(file.path)->container == file.container)
                byPath.emplace(searchKey(file.path) + '\n' + file.location(), file);
        };
        for (const GameFile* used : m_files.list()) {
            for (const GameFile* file : m_files.copiesOf(used->path))
                add(*file);
        }
        for (const SourcePointer& source : m_game.sources()) {
            add(source->file());
            m_sources.emplace(source->file().location(), source.get());
        }
        for (const auto& [key, file] : byPath)
            m_outcomes.push_back({{file, m_renaming.pathOf(file)}});
    }

    TextRenames textRenamesFor(FileOutcome& outcome, const SourceFile* source) const {
        if (source != nullptr) {
            return [this, source](std::string_view, const Renamer& rename) {
                return renamesInSource(*source, m_game.dialect(), rename);
            };
        }
        const GameFile& file = outcome.entry.file;
        const std::optional<Renaming::ScriptName>& script = m_renaming.scriptName();
        if (script && equalsIgnoringCase(file.path, shaderListPath(m_game.dialect()))) {
            return [&outcome, name = *script](std::string_view bytes, const Renamer&) {
                outcome.entry.names[name.from] = name.to;
                return renamesInShaderList(bytes, name.from, name.to);
            };
        }
        // The game may not read it, but the level editor does, or another engine.
        if (m_renaming.isOwn(file) && hasEnding(file.path, {".shader", ".shaderx", ".mtr"})) {
            return [this](std::string_view bytes, const Renamer& rename) {
                return renamesInScript(*parseScript(std::string{bytes}, m_game.dialect()), rename);
            };
        }
        return renamesForKindOf(file);
    }

    Rewriter rewriterFor(FileOutcome& outcome, const SourceFile* source) const {
        const TextRenames renames = textRenamesFor(outcome, source);
        if (!renames)
            return binaryRewriterOf(outcome.entry.file);
        return [&outcome, renames](const std::string& bytes, const Renamer& rename) {
            outcome.entry.edit = renames(bytes, rename);
            return applyEdit(bytes, outcome.entry.edit);
        };
    }

    void rewrite(FileOutcome& outcome) const {
        const PassingTrees trees;
        const GameFile& file = outcome.entry.file;
        const auto known = m_sources.find(file.location());
        const SourceFile* source = known != m_sources.end() ? known->second : nullptr;
        const Rewriter rewriter = rewriterFor(outcome, source);
        if (!rewriter)
            return;
        const Renamer rename = [&](std::string_view name, NameRole role) {
            const Result<std::string> renamed = m_renaming.of(name, role);
            if (!renamed)
                outcome.refusal = Failure{
                    Message{renamed.failure().message}.then({LACQUER_TR_NOOP("%1 names it."), file.location()})};
            else if (*renamed != name && role != NameRole::OwnImage)
                outcome.entry.names.emplace(name, *renamed);
            return renamed ? *renamed : std::string{name};
        };
        Result<std::string> before = source != nullptr ? Result{std::string{source->text()}} : m_files.read(file);
        Result<std::string> after = before ? rewriter(*before, rename) : before;
        // Where a name was found, a part of the file is sound, and would be left wrong.
        if (!after && !outcome.entry.names.empty())
            outcome.refusal = after.failure();
        else if (!after)
            outcome.entry.remark = after.failure().message;
        if (after && *after != *before) {
            outcome.before = std::move(*before);
            outcome.after = std::move(*after);
        } else if (after) {
            outcome.entry.names.clear();
        }
        // Only the names matter of a file that is not written.
        if (outcome.before && !m_renaming.isOwn(file))
            outcome.before = outcome.after = std::string{};
    }

    /// Bots refuse a level whose checksum is not the one in their file.
    void followBotFiles() {
        for (const FileOutcome& level : m_outcomes) {
            if (!level.before || !hasEnding(level.entry.file.path, {".bsp"}) || !m_renaming.isOwn(level.entry.file))
                continue;
            const std::string path = botFilePath(level.entry.file.path);
            for (FileOutcome& bots : m_outcomes) {
                if (!equalsIgnoringCase(bots.entry.file.path, path))
                    continue;
                Result<std::string> bytes = m_files.read(bots.entry.file);
                if (!bytes || checksumInBotFile(*bytes) != levelChecksum(*level.before))
                    continue;
                bots.before = bots.after = std::move(*bytes);
                setChecksumInBotFile(bots.after, levelChecksum(level.after));
                bots.entry.remark = {LACQUER_TR_NOOP("It holds the checksum of %1."), level.entry.file.path};
            }
        }
    }

    const Game& m_game;
    const FileSystem& m_files;
    const Renaming& m_renaming;
    /// By location.
    std::map<std::string, const SourceFile*> m_sources;
    std::vector<FileOutcome> m_outcomes;
};

}  // namespace

Message whyLeftBehind(const RenamedFile& left, std::string_view shownPath) {
    Message message{"%1 cannot follow.", shownPath};
    if (!left.remark.empty())
        return message.then(left.remark);
    if (left.names.size() > 1)
        return message.then({"It still names %1 and %2 more.", left.names.begin()->first, left.names.size() - 1});
    return left.names.empty() ? message : message.then({"It still names %1.", left.names.begin()->first});
}

Result<RenamePlan> planRename(const Game& game, std::string_view from, std::string_view to, const Progress& progress,
                              RenameReach reach) {
    const Result<Renaming> renaming = Renaming::make(game, from, to);
    Result<RenamePlan> plan = renaming ? RenamePlanner{game, *renaming}.plan(progress, reach) : renaming.failure();
    if (plan && plan->changes.files.empty())
        return Failure{{LACQUER_TR_NOOP("%1 is spelled so everywhere already."), to}};
    return plan;
}

}  // namespace lacquer
