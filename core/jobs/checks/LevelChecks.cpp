#include "core/jobs/checks/LevelChecks.h"

#include "core/assets/levels/BotFile.h"
#include "core/game/Sweep.h"
#include "core/game/UsageIndex.h"
#include "core/game/files/AssetLoading.h"
#include "core/jobs/checks/ModelChecks.h"
#include "core/jobs/checks/StorageChecks.h"
#include "core/jobs/mapcompiler/StaleFlags.h"
#include "core/script/DialectTraits.h"

#include <algorithm>

namespace lacquer {
namespace {

/// What the engine makes for itself before any level.
constexpr std::size_t builtInImages = 37;
constexpr std::size_t longestArenaFile = 8191;

bool loadsLevelFormat(Dialect dialect, std::string_view format) {
    return std::ranges::count(releaseRulesOf(dialect).levelFormats, format) != 0;
}

class LevelChecker {
public:
    LevelChecker(AssetReport& report, const GameFile& level, const LevelFacts& facts, const std::vector<Need>& needs)
        : m_report{report}, m_rules{report.rules}, m_level{level}, m_needs{needs}, m_facts{facts} {}

    void run() {
        if (!checkFormat())
            return;
        std::ranges::for_each(m_needs, [this](const Need& need) { checkNeed(need); });
        checkLightmapFiles(true);
        checkLimits(*m_facts.outline);
        if (Message stale = staleBotFile(m_report.files, m_level, m_facts.checksum); !stale.empty() && readsBotFiles())
            add(*m_report.files.find(botFilePath(m_level.path)), Severity::Warning, "stale-bot-file", std::move(stale));
    }

    void runForRelease() {
        if (!m_facts.outline)
            return;
        checkLightmapFiles(false);
        checkLimits(*m_facts.outline);
    }

private:
    void add(const GameFile& file, Severity severity, std::string_view id, Message message) {
        m_report.add(file, severity, id, std::move(message)).inUse = true;
    }

    ExternalLightmaps externalLightmaps() const { return m_report.game.drawRules().externalLightmaps; }

    bool readsBotFiles() const {
        return std::ranges::count(m_rules.namedAfterLevel, "maps/%.aas", &NamedAfterLevel::pattern) != 0;
    }

    bool checkFormat() {
        const Dialect dialect = m_report.game.dialect();
        if (Message fault = foreignLevelFormat(m_level, m_facts.format, dialect); !fault.empty()) {
            add(m_level, Severity::Error, "level-unreadable", std::move(fault));
            return false;
        }
        // An engine may load a format that Lacquer does not.
        constexpr std::array<std::string_view, 5> known{"IBSP 46", "IBSP 47", "IBSP 48", "RBSP 1", "FBSP 1"};
        if (!m_facts.outline &&
            (!loadsLevelFormat(dialect, m_facts.format) || std::ranges::count(known, m_facts.format) != 0))
            add(m_level, Severity::Error, "level-unreadable",
                explainedIfPointer(m_report.files, m_level, m_facts.outline.failure().message));
        return static_cast<bool>(m_facts.outline);
    }

    void checkNeed(const Need& need) {
        const GameFile* namer = need.namer.file;
        if (need.asset == Asset::Image)
            m_report.addImageUse({need.name, need.asset, need.namer, true});
        else if (need.asset == Asset::Material && need.missing)
            m_report.addImageUse({need.name, Asset::Image, need.namer, true});
        else if (need.file != nullptr && &need != &m_needs.front())
            m_report.addUse(*need.file, {need.name, need.asset, need.namer, true});
        if (need.list != nullptr && need.file->path.ends_with(".arena") && m_report.isInScope(need.file->container) &&
            m_report.files.sizeOf(*need.file) > longestArenaFile)
            add(*need.file, Severity::Warning, "engine-limit",
                {LACQUER_TR_NOOP("%1 has more than %2 bytes, so the game skips it and the menus lack its levels."),
                 need.file->path, longestArenaFile});
        // Scripts and skins have checks of their own.
        if (!need.missing || namer == nullptr || need.namer.source || endsWithIgnoringCase(namer->path, ".skin") ||
            !m_report.isInScope(namer->container))
            return;
        const bool isPicture = need.asset == Asset::Material || need.asset == Asset::Image || need.asset == Asset::Box;
        if (isPicture && m_report.game.setup().assumeImages)
            return;
        if (isModelPath(namer->path)) {
            // The level draws it without a skin, whatever skins lie beside it. The rest is for the model's own check.
            if (need.asset == Asset::Material)
                add(*namer, Severity::Error, "material-not-found", missingMaterialOfModel(m_report, *namer, need.name));
            return;
        }
        const bool isSeen = !need.isLightmap && (isPicture || need.asset == Asset::Model || need.asset == Asset::Skin ||
                                                 need.asset == Asset::Level);
        const std::string_view id = need.isLightmap                 ? "lightmap-not-found"
                                    : need.asset == Asset::Material ? "material-not-found"
                                                                    : "file-not-found";
        m_report.add(need.namer, isSeen ? Severity::Error : Severity::Warning, id, missingMessage(need)).inUse = true;
    }

    void checkLightmapFiles(bool mindsLeftovers) {
        const LevelOutline& outline = *m_facts.outline;
        const std::vector<const GameFile*> files = lightmapFilesOf(m_report.game, levelNameOf(m_level.path));
        std::set<std::string> opened;
        std::vector<const GameFile*> pages;
        for (const Need& need : files.empty() ? std::span<const Need>{} : m_needs) {
            if (need.file != nullptr || need.isLightmap)
                opened.insert(searchKey(withoutExtension(need.file != nullptr ? need.file->path : need.name)));
            if (need.file != nullptr && need.isLightmap)
                pages.push_back(need.file);
        }
        const auto isOdd = [](int number) { return number % 2 != 0; };
        const bool mayHaveDirections = std::ranges::none_of(outline.namedLightmaps, isOdd);
        std::set<std::string> unused;
        const GameFile* first = nullptr;
        for (const GameFile* file : files) {
            const std::string stem = searchKey(withoutExtension(file->path));
            std::string before = stem;
            // Direction maps stand between the lightmaps, and only some renderers read them.
            const bool isDirection = mayHaveDirections && isOdd(before.back()--) && opened.contains(before);
            if (!opened.contains(stem) && !isDirection && fileNameOf(stem).starts_with("lm_") &&
                m_report.isInScope(file->container)) {
                unused.insert(file->path);
                first = first != nullptr ? first : file;
            }
        }
        const bool losesLight = outline.lightmaps == 0 && externalLightmaps() == ExternalLightmaps::Never &&
                                !outline.namedLightmaps.empty();
        if (first != nullptr && (losesLight || mindsLeftovers)) {
            add(*first, Severity::Warning, "lightmap-unused",
                Message{LACQUER_TR_NOOP("The game never opens %1."), someOf(unused)}.then(
                    losesLight ? Message{LACQUER_TR_NOOP(
                                             "This engine reads no external lightmaps, so %1 is vertex-lit. Compile it "
                                             "with its lightmaps inside."),
                                         m_level.path}
                               : Message{LACQUER_TR_NOOP("If an earlier compile left them, delete them.")}));
        }
        if (m_rules.takesLightmapFolder)
            checkFolder(pages);
        else if (externalLightmaps() == ExternalLightmaps::IfNoneStored)
            checkSequence(pages);
    }

    void checkSequence(const std::vector<const GameFile*>& pages) {
        const auto other = std::ranges::find_if(pages, [&](const GameFile* page) {
            const ImageFate& first = m_report.facts.image(*pages.front()).fate;
            const ImageFate& fate = m_report.facts.image(*page).fate;
            return fate.width != first.width || fate.height != first.height;
        });
        if (other != pages.end())
            add(**other, Severity::Warning, "lightmap-unused",
                {LACQUER_TR_NOOP(
                     "%1 has another size than the first lightmap, so the game uses neither it nor any after it."),
                 (*other)->path});
    }

    void checkFolder(const std::vector<const GameFile*>& pages) {
        const std::set<int>& named = m_facts.outline->namedLightmaps;
        // With direction maps, each number stands for two files, or the odd ones are skipped.
        const std::size_t most = named.empty() ? 0 : 2 * static_cast<std::size_t>(*named.rbegin()) + 2;
        for (std::size_t i = 0; i < pages.size(); ++i) {
            if (i >= most || !startsWithIgnoringCase(fileNameOf(pages[i]->path), "lm_"))
                add(*pages[i], Severity::Warning, "lightmap-unused",
                    {LACQUER_TR_NOOP(
                         "The game takes every image in this folder for a lightmap, in order of name, and %1 "
                         "is none of this level's. Move it, or it may shift the others."),
                     pages[i]->path});
        }
    }

    void checkLimits(const LevelOutline& outline) {
        const auto exceeds = [](std::size_t count, std::size_t most) { return most != 0 && count > most; };
        const auto report = [this](Severity severity, const char* sentence, std::size_t count, std::size_t most) {
            add(m_level, severity, "engine-limit", {sentence, m_level.path, count, most});
        };
        const auto pages = static_cast<std::size_t>(outline.lightmaps);
        std::set<const GameFile*> images;
        std::size_t external = 0;
        for (const Need& need : m_needs) {
            if (need.asset == Asset::Image && need.file != nullptr && !need.isCompanion)
                images.insert(need.file);
            external += need.isLightmap ? 1 : 0;
        }
        const std::size_t imageCount = images.size() + builtInImages + (m_rules.lightmapsAreImages ? pages : 0);
        const std::size_t oldMost = releaseRulesOf(oldestDialect).mostLightmaps;
        const std::size_t lightmaps = externalLightmaps() == ExternalLightmaps::IfNoneStored ? pages + external : pages;
        if (exceeds(lightmaps, m_rules.mostLightmaps) && m_rules.dropsSurplusLightmaps)
            report(Severity::Warning,
                   LACQUER_TR_NOOP(
                       "%1 has %2 lightmaps, and the game keeps only %3. The other surfaces lose their shadows."),
                   lightmaps, m_rules.mostLightmaps);
        else if (exceeds(lightmaps, m_rules.mostLightmaps))
            report(Severity::Error,
                   LACQUER_TR_NOOP("%1 has %2 lightmaps, and the game has room for %3, so it does not load. Compile it "
                                   "with coarser ones."),
                   lightmaps, m_rules.mostLightmaps);
        else if (exceeds(imageCount, m_rules.mostImages))
            report(Severity::Error,
                   LACQUER_TR_NOOP(
                       "%1 needs %2 images, with its lightmaps, and the game has room for %3, so it does not load."),
                   imageCount, m_rules.mostImages);
        else if (traitsOf(m_report.game.dialect()).hasOlderEngines && exceeds(pages, oldMost))
            report(Severity::Warning, LACQUER_TR_NOOP("%1 has %2 lightmaps, and Quake 3 1.32 has room for only %3."),
                   pages, oldMost);
        if (exceeds(outline.materialInstances, m_rules.mostMaterials))
            report(Severity::Error,
                   LACQUER_TR_NOOP(
                       "%1 needs %2 materials, one for each lightmap that a name is used with. The game has room "
                       "for %3, and draws the dark grid for the rest."),
                   outline.materialInstances, m_rules.mostMaterials);
        const std::size_t batch = m_rules.limitsMeshes ? m_report.game.drawRules().batchVertices : 0;
        if (exceeds(outline.largestMesh.vertices + 1, batch) || exceeds(outline.largestMesh.indices + 1, 6 * batch))
            report(Severity::Error,
                   LACQUER_TR_NOOP("%1 has a mesh of %2 vertices or %3 indices, which is too large. The game ends when "
                                   "it comes into view."),
                   outline.largestMesh.vertices, outline.largestMesh.indices);
        if (exceeds(outline.largestFace, m_rules.mostFaceVertices))
            report(Severity::Error,
                   LACQUER_TR_NOOP(
                       "%1 has a flat surface of %2 vertices. The game keeps %3, and draws them with its dark grid."),
                   outline.largestFace, m_rules.mostFaceVertices);
    }

    AssetReport& m_report;
    const ReleaseRules& m_rules;
    const GameFile& m_level;
    const std::vector<Need>& m_needs;
    const LevelFacts& m_facts;
};

/// A level and a script that are both packed were released so, and other compilers store some flags differently.
void checkStoredFlags(AssetReport& report, std::optional<MapMaterials>& materials,
                      const std::set<std::string>& looseNames, const GameFile& level,
                      const Result<LevelOutline>& outline) {
    const auto isLooseInput = [&](const SourcePointer& source) {
        return !source->file().packed && report.game.isInput(*source);
    };
    const auto isDefinedLoose = [&](const auto& stored) { return looseNames.contains(usageKey(stored.first)); };
    if (!outline || (level.packed && std::ranges::none_of(outline->storedFlags, isDefinedLoose)))
        return;
    if (!materials)
        materials.emplace(report.game);
    const bool knowsCompiler = !outline->entities.empty() && !outline->entities.front().text("_q3map2_version").empty();
    for (StaleFlags& stale : staleFlagsOf(*materials, level.path, *outline)) {
        if (!level.packed || isLooseInput(stale.definition.source))
            report
                .add(level, knowsCompiler ? Severity::Warning : Severity::Hint, "stale-level-flags",
                     std::move(stale.message))
                .inUse = true;
    }
}

}  // namespace

void checkLevels(AssetReport& report, const Progress& progress) {
    std::vector<const GameFile*> levels = report.filesInScope(".bsp");
    std::erase_if(levels, [](const GameFile* file) { return !startsWithIgnoringCase(file->path, "maps/"); });
    std::set<std::string> looseNames;
    for (const SourcePointer& source : report.game.sources()) {
        for (const DefinitionOutline& outline :
             !source->file().packed ? source->definitions() : std::span<const DefinitionOutline>{})
            looseNames.insert(usageKey(withoutCompilerSuffix(outline.name)));
    }
    LevelListTexts lists;
    std::optional<MapMaterials> materials;
    // A round's needs are all that is held at once.
    constexpr std::size_t perRound = 64;
    for (std::size_t done = 0; done < levels.size(); done += perRound) {
        const auto round = std::span{levels}.subspan(done, std::min(perRound, levels.size() - done));
        std::vector<std::shared_ptr<const LevelFacts>> facts(round.size());
        std::vector<std::vector<Need>> needs(round.size());
        sweep(round.size(), [&](std::size_t i) {
            progress.report(done + i, levels.size());
            facts[i] = report.facts.level(*round[i]);
            if (facts[i]->outline)
                needs[i] = needsOfLevel(report.game, *round[i], *facts[i]->outline, {.lists = &lists});
            for (Need& need : needs[i])
                need.material.reset();
        });
        for (std::size_t i = 0; i < round.size(); ++i) {
            LevelChecker{report, *round[i], *facts[i], needs[i]}.run();
            checkStoredFlags(report, materials, looseNames, *round[i], facts[i]->outline);
        }
    }
}

std::vector<Problem> faultsOfLoading(const Game& game, const GameFile& level, const std::vector<Need>& needs) {
    const CheckOptions everything{.baseGames = true};
    AssetFacts facts{game.files()};
    AssetReport report{game, everything, facts};
    LevelChecker{report, level, *facts.level(level), needs}.runForRelease();
    return report.take();
}

Message foreignLevelFormat(const GameFile& level, std::string_view format, Dialect dialect) {
    std::set<std::string> others;
    for (const Dialect other : allDialects) {
        if (loadsLevelFormat(other, format))
            others.emplace(dialectId(other));
    }
    if (others.empty() || loadsLevelFormat(dialect, format))
        return {};
    return {LACQUER_TR_NOOP("%1 is in the format %2, which %3 does not load. Dialects that do: %4."), level.path,
            format, dialectTitle(dialect), someOf(others)};
}

std::string botFilePath(std::string_view level) {
    return std::string{withoutExtension(level)} + ".aas";
}

Message staleBotFile(const FileSystem& files, const GameFile& level, std::uint32_t checksum) {
    const GameFile* file = files.find(botFilePath(level.path));
    const Result<std::string> header = file != nullptr ? files.readStart(*file, botFileHeaderBytes) : Failure{};
    if (!header || checksumInBotFile(*header) == checksum)
        return {};
    return {LACQUER_TR_NOOP(
                "%1 was not made from this compile of %2, so the game refuses it and there are no bots. Make it "
                "again with bspc."),
            file->path, level.path};
}

}  // namespace lacquer
