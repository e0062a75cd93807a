#include "core/jobs/pack/Pack.h"

#include "core/assets/images/TgaWriter.h"
#include "core/assets/levels/BotFile.h"
#include "core/game/files/AssetLoading.h"
#include "core/jobs/checks/LevelChecks.h"
#include "core/jobs/checks/PackageChecks.h"
#include "core/jobs/checks/StorageChecks.h"
#include "core/jobs/needs/GameText.h"
#include "core/jobs/needs/Pattern.h"
#include "core/jobs/pack/LeftOut.h"
#include "core/jobs/pack/MadeFiles.h"
#include "core/jobs/pack/PackProof.h"
#include "core/jobs/pack/PackedScripts.h"
#include "core/jobs/pack/SetChoice.h"

#include <algorithm>
#include <map>
#include <set>

namespace lacquer {
namespace {

/// A name without a folder stays in that of the level, such as `mp/`.
std::string releasedName(const std::string& level, const std::string& wanted) {
    if (wanted.empty() || wanted.find('/') != std::string::npos)
        return wanted.empty() ? level : wanted;
    return level.substr(0, level.rfind('/') + 1) + wanted;
}

class Packer {
public:
    /// For a texture set, `name` is its folder, and one of its files stands for the level.
    Packer(const GamePointer& game, const GameFile& level, const std::string& name, const SetContents* set,
           const PackOptions& options, const Progress& progress)
        : m_files{*game->files()}, m_rules{releaseRulesOf(game->dialect())}, m_level{level}, m_set{set},
          m_options{options}, m_progress{progress},
          m_base{*game, level, set != nullptr ? packedSetHeading(name) : packedScriptHeading(name)},
          m_game{withoutEarlierPacks(*game)}, m_name{m_rules, name, releasedName(name, options.name)} {
        m_plan.isSet = set != nullptr;
        m_plan.dialect = game->dialect();
        m_plan.level = m_name.to();
        m_plan.baseGame = m_base.places();
        m_plan.sourceArchives = m_base.containers();
        m_plan.sourceArchives.push_back(level.container);
        m_needOptions.preferredCopy = [this](const GameFile& file) { return m_base.freshCopyOf(file); };
        m_needOptions.isExcluded = [this](std::string_view path) {
            const auto matches = [&](const std::string& pattern) { return matchesUserPattern(pattern, path); };
            return (m_plan.isSet || path != m_level.path) && std::ranges::any_of(m_options.exclude, matches);
        };
    }

    Result<PackPlan> packLevel() {
        if (const Result<> read = addLevel(); !read)
            return read.failure();
        findAddedFiles();
        const std::vector<Need> needs = needsIn(*m_game);
        PackedScripts scripts{m_game, m_base, m_name, m_notes};
        addAll(needs, scripts);
        for (Problem& fault : faultsOfLoading(*m_game, m_level, needs))
            m_notes.add(fault.diagnostic.severity, "pack-level", {}, std::move(fault.diagnostic.message));
        addScripts(scripts);
        addMadeFiles(needs);
        std::ranges::move(unneededNeighbours(*m_game, m_base, needs, m_outline), std::back_inserter(m_plan.leftOut));
        return finish(needs);
    }

    Result<PackPlan> packSet(std::vector<LeftOutFile> leftOut) {
        const std::vector<Need> needs = needsIn(*m_game);
        PackedScripts scripts{m_game, m_base, m_name, m_notes};
        m_plan.leftOut = std::move(leftOut);
        addAll(needs, scripts);
        addScripts(scripts);
        return finish(needs);
    }

private:
    std::vector<Need> needsIn(const Game& game) const {
        return m_plan.isSet ? needsOfSet(game, *m_set, m_needOptions, m_progress)
                            : needsOfLevel(game, m_level, m_outline, m_needOptions, m_progress);
    }

    Result<PackPlan> finish(const std::vector<Need>& needs) {
        addDependencyList(needs);
        if (const Result<> listed = listFiles(); !listed)
            return listed.failure();
        namePackage();
        if (!m_notes.has("pack-unwritable"))
            m_plan.provenNames =
                provePack(*m_game, needs, m_set, m_needOptions, m_base, m_name, m_plan, m_notes, m_progress);
        m_plan.notes = m_notes.take();
        return std::move(m_plan);
    }

    /// The script of an earlier pack would win over the author's own, and is out of date.
    GamePointer withoutEarlierPacks(const Game& game) const {
        return game.without([this](const SourceFile& source) { return m_base.isInEarlierPack(source.file()); });
    }

    /// A folder stands for all that is in it.
    bool matchesUserPattern(const std::string& pattern, std::string_view path) const {
        return matchesPattern(pattern, path, m_name.from()) ||
               matchesPattern(pathBelow(pattern, "**"), path, m_name.from());
    }

    void findAddedFiles() {
        for (const std::string& pattern : m_options.add) {
            std::vector<const GameFile*> found = m_files.list(fixedStartOf(pattern, m_name.from()));
            std::erase_if(found, [&](const GameFile* file) {
                return !matchesUserPattern(pattern, file->path) || isSystemLeftover(file->path);
            });
            if (found.empty())
                m_notes.add(Severity::Error, "pack-missing", {},
                            {LACQUER_TR_NOOP("lacquer.toml adds %1, but there is no such file."), pattern});
            m_needOptions.added.insert(m_needOptions.added.end(), found.begin(), found.end());
        }
    }

    Result<> addLevel() {
        Result<std::string> bytes = m_files.read(m_level);
        if (const Result<Level> level =
                bytes ? parseLevel(*bytes, m_level.path, {.rules = m_game->drawRules()}) : bytes.failure();
            !level)
            return Failure{explainedIfPointer(m_files, m_level, level.failure().message)};
        Result<LevelOutline> outline = outlineOfLevel(*bytes, m_level.path, m_game->drawRules());
        Result<std::string> renamed = outline ? m_name.inLevel(*bytes) : outline.failure();
        if (!renamed)
            return renamed.failure();
        m_outline = std::move(*outline);
        m_checksum = m_files.find(botFilePath(m_level.path)) != nullptr ? levelChecksum(*bytes) : 0;

        const std::string path = "maps/" + m_name.to() + ".bsp";
        if (m_base.find(path) != nullptr)
            m_notes.add(
                Severity::Warning, "pack-clash", {},
                {LACQUER_TR_NOOP("The base game has a level %1 too, and players will get only one of the two."), path});
        if (Message fault = faultOfLevelName(m_name.to(), m_game->dialect()); !fault.empty())
            m_notes.add(Severity::Error, "pack-name", {}, std::move(fault));
        if (Message fault = foreignLevelFormat(m_level, levelFormatOf(*bytes), m_game->dialect()); !fault.empty())
            m_notes.add(Severity::Error, "pack-damaged", {}, std::move(fault));
        if (Message fault = staleBotFile(m_files, m_level, m_checksum); !fault.empty())
            m_notes.add(Severity::Warning, "pack-damaged", {}, std::move(fault));
        if (*renamed != *bytes)
            m_newChecksum = levelChecksum(*renamed);
        PlannedFile file = m_newChecksum ? PlannedFile{{path, std::move(*renamed)}} : streamed(m_level, path);
        keep(std::move(file), {LACQUER_TR_NOOP("The level")}, &m_level);
        return {};
    }

    /// A file that changes between the proof and the writing would be released untried.
    PlannedFile streamed(const GameFile& file, std::string path) const {
        const auto stream = [files = m_game->files(), file, stamp = m_files.stampOf(file)](const ByteSink& sink) {
            Result<> done = files->stream(file, sink);
            if (done && files->stampOf(file) != stamp)
                return Result<>{Failure{
                    {LACQUER_TR_NOOP("%1 has changed while the level was being packed. Try again."), file.path}}};
            return done;
        };
        return {{std::move(path), {}, stream}, m_files.sizeOf(file)};
    }

    void keep(PlannedFile file, Message reason, const GameFile* origin = nullptr) {
        file.size = file.stream ? file.size : file.bytes.size();
        file.reason = std::move(reason);
        file.origin = origin != nullptr ? std::optional{*origin} : std::nullopt;
        m_packed.try_emplace(searchKey(file.path), std::move(file));
    }

    void addAll(const std::vector<Need>& needs, PackedScripts& scripts) {
        for (std::size_t i = m_plan.isSet ? 0 : 1; i < needs.size(); ++i) {
            m_progress.report(i, needs.size());
            const Need& need = needs[i];
            if (need.missing)
                reportMissing(need);
            if (need.asset == Asset::Material)
                scripts.add(need);
            else if (need.file != nullptr && m_seenFiles.insert(need.file).second)
                addFile(need);
        }
    }

    void reportMissing(const Need& need) {
        if (m_needOptions.isExcluded(need.name))
            return;
        // What the base game itself lacks is not the author's to mend.
        const GameFile* namer = need.namer.file;
        const bool isStock = namer != nullptr && namer != &m_level && m_base.has(*namer);
        m_notes.add(isStock ? Severity::Warning : Severity::Error, "pack-missing", need.namer, missingMessage(need));
    }

    void leaveOut(const GameFile& file, Message reason) { m_plan.leftOut.push_back({file.path, std::move(reason)}); }

    void addFile(const Need& need) {
        const GameFile& file = *need.file;
        const std::string path = m_name.of(file.path);
        const bool keepsName = path == file.path && (need.list == nullptr || !m_name.differs());
        if (m_needOptions.isExcluded(file.path))
            return leaveOut(file, {LACQUER_TR_NOOP("Excluded by lacquer.toml")});
        if (keepsName && m_base.has(file))
            return leaveOut(file, {LACQUER_TR_NOOP("Players have it, in %1"), fileNameOf(file.container)});
        if (need.list != nullptr)
            return addLevelList(need);
        // What the base game alone would load in its place.
        const GameFile* rival = need.asset == Asset::Image ? m_base.findImage(m_name.of(need.name)) : m_base.find(path);
        if (rival != nullptr && haveSameBytes(m_files, file, *rival))
            return leaveOut(file, {LACQUER_TR_NOOP("Players have it, in %1"), fileNameOf(rival->container)});
        if (rival != nullptr) {
            m_notes.add(
                Severity::Warning, "pack-clash", need.namer,
                {LACQUER_TR_NOOP("%1 clashes with the base game's %2: either other levels will get yours, or this "
                                 "level will get theirs. Give yours a name of its own."),
                 path, rival->path});
            if (equalsIgnoringCase(rival->path, path))
                outrank(*rival);
        }
        verify(need);
        keep(contentOf(need, path), need.reason(), &file);
    }

    void verify(const Need& need) {
        Message fault = need.fault;
        if (need.asset == Asset::Video) {
            if (const Result<Video> video = loadVideo(m_files, need.name); !video)
                fault = video.failure().message;
        } else if (need.asset == Asset::Image && m_files.fateOf(*need.file).isDecodable) {
            const Result<LoadedImage> image = loadImage(m_files, need.name);
            if (!image) {
                fault = image.failure().message;
            } else if (!image->passedOver.empty() && !m_base.has(*image->file)) {
                m_notes.add(Severity::Warning, "pack-damaged", need.namer, image->passedOver.front().message);
                keep(streamed(*image->file, m_name.of(image->file->path)), need.reason(), image->file);
                return;
            }
        } else if (need.asset == Asset::Model && !isModelPath(need.file->path)) {
            m_notes.add(Severity::Warning, "pack-unopened", need.namer,
                        {LACQUER_TR_NOOP("Lacquer does not read the format of %1, so the materials that it names are "
                                         "not packed. Add their files with pack_add in lacquer.toml."),
                         need.file->path});
        }
        fault = explainedIfPointer(m_files, *need.file, std::move(fault));
        if (!fault.empty())
            m_notes.add(Severity::Error, "pack-damaged", need.namer, std::move(fault));
    }

    /// Under a new name, the files that hold the old one or the level's checksum change.
    PlannedFile contentOf(const Need& need, const std::string& path) const {
        const GameFile& file = *need.file;
        const bool isBotFile = m_newChecksum && equalsIgnoringCase(file.path, botFilePath(m_level.path));
        if (!isBotFile && !(m_name.differs() && need.holdsNames))
            return streamed(file, path);
        Result<std::string> bytes = m_files.read(file);
        if (bytes && !isBotFile)
            return {{path, m_name.inText(*bytes)}};
        if (!bytes || checksumInBotFile(*bytes) != m_checksum)
            return streamed(file, path);
        setChecksumInBotFile(*bytes, *m_newChecksum);
        return {{path, std::move(*bytes)}};
    }

    /// Menus must not list levels that players lack, and two versions must not share a path.
    void addLevelList(const Need& need) {
        const GameFile& file = *need.file;
        const Result<std::string> bytes = m_files.read(file);
        if (!bytes)
            return m_notes.add(Severity::Error, "pack-damaged", {}, bytes.failure().message);
        TextEdit edit;
        for (const Span name :
             m_name.differs() ? listingOf(*bytes, need.list->key, m_name.from()).names : std::vector<Span>{})
            edit.push_back({name, m_name.to()});
        std::string text = m_name.inText(applyEdit(*bytes, std::move(edit)));
        const Listing listing = listingOf(text, need.list->key, m_name.to());
        const bool isCut = need.list->isDivisible && listing.hasOtherBlocks;
        if (isCut) {
            std::string own;
            for (const Span block : listing.blocks)
                own.append(block.in(text)).append(usualLineEnding(text));
            text = std::move(own);
        }
        const std::string_view extension = file.path.ends_with(".txt")
                                               ? ".arena"
                                               : std::string_view{file.path}.substr(withoutExtension(file.path).size());
        const std::string ownPath = pathBelow(folderOf(file.path), fileNameOf(m_name.to())).append(extension);
        const std::string& path = isCut || m_name.differs() ? ownPath : file.path;
        // Several lists may name the level, and come to one path.
        if (const auto earlier = m_packed.find(searchKey(path)); earlier != m_packed.end() && !earlier->second.stream) {
            PlannedFile& joined = earlier->second;
            joined.size = joined.bytes.append(usualLineEnding(text)).append(text).size();
            return;
        }
        keep({{path, std::move(text)}}, need.reason(), &file);
    }

    void addScripts(PackedScripts& scripts) {
        const auto keepAll = [this](const std::vector<PlannedFile>& files) {
            for (const PlannedFile& file : files)
                keep(file, file.reason);
        };
        const Message reason{m_plan.isSet ? LACQUER_TR_NOOP("The definitions of the set")
                                          : LACQUER_TR_NOOP("The definitions that the level uses")};
        m_plan.materials = static_cast<int>(scripts.definitions().size());
        for (const PlannedFile& script : scripts.overridingScripts()) {
            keep(script, script.reason);
            if (const GameFile* hidden = m_base.find(script.path))
                outrank(*hidden);
        }

        // Of a game's two renderers, one reads a script's twin in its place. Players may run either.
        const std::string_view ownTwin = traitsOf(m_game->dialect()).twinExtension;
        const std::string_view otherTwin = m_rules.otherRenderer ? traitsOf(*m_rules.otherRenderer).twinExtension : "";
        const std::string_view twin = ownTwin.empty() ? otherTwin : ownTwin;
        const auto hasTwin = [&](const auto& named) {
            return m_files.find(std::string{withoutExtension(named.second.source->file().path)}.append(twin)) !=
                   nullptr;
        };
        if (!m_rules.otherRenderer || std::ranges::none_of(scripts.definitions(), hasTwin))
            return keepAll(scripts.ownScripts(reason));
        keepAll(scripts.ownScripts(reason, ownTwin));
        const Result<GamePointer> loaded = Game::load(m_game->files(), {.dialect = *m_rules.otherRenderer}, m_progress);
        if (!loaded)
            return m_notes.add(Severity::Error, "pack-unwritable", {}, loaded.failure().message);
        const GamePointer other = withoutEarlierPacks(**loaded);
        PackedScripts otherScripts{other, m_base, m_name, m_notes};
        addAll(needsIn(*other), otherScripts);
        keepAll(otherScripts.ownScripts(reason, otherTwin));
    }

    void outrank(const GameFile& file) {
        if (file.packed && isStrongerPackage(fileNameOf(file.container), m_plan.mustOutrank, m_plan.dialect))
            m_plan.mustOutrank = fileNameOf(file.container);
    }

    void addMadeFiles(const std::vector<Need>& needs) {
        const Message made{LACQUER_TR_NOOP("Made for this release")};
        const auto isFor = [&](const char* purpose) {
            return std::ranges::any_of(
                needs, [&](const Need& need) { return std::string_view{need.namer.reason} == purpose; });
        };
        if (!isFor(menuPicturePurpose))
            m_plan.missingLevelshot = withName(m_rules.levelshot, m_name.to()) + ".tga";
        if (!isFor(menuEntryPurpose))
            m_plan.missingMenuEntry =
                withName(m_rules.menuEntry, m_rules.levelLists.empty() ? m_name.to() : fileNameOf(m_name.to()));
        if (!m_plan.missingLevelshot.empty() && !m_options.levelshot.rgba.empty())
            keep({{m_plan.missingLevelshot, encodeTga(m_options.levelshot, false)}}, made);
        if (!m_plan.missingMenuEntry.empty() && m_options.makesMenuEntry)
            keep({{m_plan.missingMenuEntry, menuEntryFor(m_rules, m_name.to(), m_outline)}}, made);
    }

    void addDependencyList(const std::vector<Need>& needs) {
        if (m_rules.dependencyFile.empty())
            return;
        std::string own;
        for (const GameFile* copy : m_files.copiesOf(m_rules.dependencyFile)) {
            if (const Result<std::string> bytes = m_files.read(*copy); bytes && copy->container == m_level.container)
                own = *bytes;
        }
        m_packed.erase(searchKey(m_rules.dependencyFile));
        keep({{std::string{m_rules.dependencyFile}, dependencyList(own, needs, m_base)}},
             {LACQUER_TR_NOOP("The packages that the level needs")});
    }

    Result<> listFiles() {
        std::erase_if(m_plan.leftOut,
                      [this](const LeftOutFile& file) { return m_packed.contains(searchKey(m_name.of(file.path))); });
        std::ranges::sort(m_plan.leftOut, {}, &LeftOutFile::path);
        for (auto& [key, file] : m_packed) {
            if (Message fault = faultOfPackedPath(file.path, m_rules.zip); !fault.empty())
                m_notes.add(Severity::Error, "pack-name", {}, std::move(fault));
            m_plan.files.push_back(std::move(file));
        }
        std::ranges::sort(m_plan.files, {}, &PlannedFile::path);
        if (m_plan.size() <= limits::releaseBytes && m_plan.files.size() <= limits::releaseFiles)
            return {};
        return Failure{
            {LACQUER_TR_NOOP("%1 and its files together are too large to pack: the limit is %2 MiB in %3 files."),
             m_level.path, limits::releaseBytes / limits::mebibyte, limits::releaseFiles}};
    }

    void namePackage() {
        // Where the name is prescribed, it does not decide what wins.
        if (!m_rules.requiredPackageName.empty())
            m_plan.mustOutrank.clear();
        std::string name{fileNameOf(m_name.to())};
        std::string_view pattern = m_rules.packageName;
        // Such a game takes what precedes the name for the mark of a level, and what follows a '_' for the version.
        if (m_plan.isSet && !m_rules.requiredPackageName.empty()) {
            pattern.remove_prefix(pattern.find('%'));
            std::ranges::replace(name, '_', '-');
        }
        m_plan.packageName = packageNameAbove(withName(pattern, name), m_plan.mustOutrank, m_plan.dialect);
        if (m_options.packageName.empty())
            return;
        if (Message fault = faultOfPackageName(m_plan, m_options.packageName); !fault.empty())
            m_notes.add(Severity::Warning, "pack-name", {}, std::move(fault));
        else
            m_plan.packageName = m_options.packageName;
    }

    const FileSystem& m_files;
    const ReleaseRules& m_rules;
    const GameFile& m_level;
    const SetContents* m_set;
    const PackOptions& m_options;
    const Progress& m_progress;
    BaseGame m_base;
    GamePointer m_game;
    NewName m_name;
    NeedOptions m_needOptions;
    LevelOutline m_outline;
    std::uint32_t m_checksum = 0;
    /// Set if the new name has changed the level's bytes.
    std::optional<std::uint32_t> m_newChecksum;
    /// By `searchKey`.
    std::map<std::string, PlannedFile> m_packed;
    std::set<const GameFile*> m_seenFiles;
    PackNotes m_notes;
    PackPlan m_plan;
};

}  // namespace

Message faultOfLevelName(std::string_view name, Dialect dialect) {
    if (!releaseRulesOf(dialect).requiredPackageName.empty() && name.find('_') != std::string_view::npos)
        return {LACQUER_TR_NOOP("%1 cannot be a level's name in this game, where the first '_' ends a package's name."),
                name};
    if (name.find_first_of(" \t\r\n\"';:\\*?<>|%{}") != std::string_view::npos ||
        name.find("..") != std::string_view::npos || name.starts_with('/') || name.ends_with('/') ||
        endsWithIgnoringCase(name, ".bsp"))
        return {LACQUER_TR_NOOP("%1 cannot be a level's name. Use letters, digits, '-' and '_', and no extension."),
                name};
    return {};
}

Result<PackPlan> planPack(const GamePointer& game, std::string_view level, const PackOptions& options,
                          const Progress& progress) {
    const std::string path = levelPath(*game->files(), level);
    const GameFile* file = workingCopyOf(*game->files(), path);
    if (!file)
        return Failure{{LACQUER_TR_NOOP("The game has no file %1."), path}};
    if (Message fault = faultOfLevelName(options.name, game->dialect()); !fault.empty())
        return Failure{std::move(fault)};
    return Packer{game, *file, levelNameOf(file->path), nullptr, options, progress}.packLevel();
}

Result<PackPlan> planSetPack(const GamePointer& game, std::string_view folder, const PackOptions& options,
                             const Progress& progress) {
    const std::string name = searchKey(folder.substr(0, folder.find_last_not_of("/\\") + 1));
    if (!options.name.empty())
        return Failure{{LACQUER_TR_NOOP("A set is packed under its folder's name. Rename the folder to change it.")}};
    SetChoice set = chooseSet(*game, name);
    if (set.contents.materials.empty() && set.contents.files.empty())
        return Failure{{LACQUER_TR_NOOP("You have no loose image or material below %1."), folder}};
    return Packer{game, *set.first, name, &set.contents, options, progress}.packSet(std::move(set.leftOut));
}

}  // namespace lacquer
