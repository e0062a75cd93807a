#include "core/jobs/checks/StockChanges.h"

#include "core/game/Sweep.h"
#include "core/game/files/AssetLoading.h"
#include "core/jobs/override/Override.h"

#include <algorithm>

namespace lacquer {
namespace {

class StockChecker {
public:
    explicit StockChecker(AssetReport& report) : m_report{report}, m_game{report.game}, m_files{report.files} {
        for (const std::string& container : m_files.containers()) {
            const auto holdsIt = [&](const std::string& base) {
                return container == base || folderOf(container) == base;
            };
            const bool isInput = std::ranges::count(m_game.setup().inputRoots, container) != 0;
            if (isStockArchive(container) || (!isInput && std::ranges::any_of(m_game.setup().baseGames, holdsIt)))
                m_stockContainers.insert(container);
        }
    }

    void run(const Progress& progress) {
        for (const std::string_view path : m_report.rules.sharedFiles) {
            const GameFile* file = m_files.find(path);
            if (file != nullptr && !isStock(*file) && m_report.isInScope(file->container))
                m_report.add(
                    *file, Severity::Warning, "replaces-stock",
                    {LACQUER_TR_NOOP("All levels share one %1, so this one replaces the game's for whoever has it."),
                     file->path});
        }
        if (m_stockContainers.empty())
            return;
        m_stock = m_game.without([this](const SourceFile& source) { return !isStock(source.file()); });
        for (const SourcePointer& source : m_game.sources()) {
            progress.report();
            if (!isStock(source->file()) && m_game.isInput(*source) && isInScope(m_game, *source, m_report.options) &&
                !m_game.isShadowed(*source))
                checkScript(source);
        }
        // A mod is there to replace sounds and models, but a level's package is not.
        std::set<std::string_view> ofLevels;
        for (const GameFile* level : m_report.filesInScope(".bsp")) {
            if (level->packed)
                ofLevels.insert(level->container);
        }
        for (const GameFile* file : m_report.filesInScope()) {
            const bool isOther = ofLevels.contains(file->container) && !folderOf(file->path).empty() &&
                                 !endsWithIgnoringCase(file->path, ".shader") &&
                                 !endsWithIgnoringCase(file->path, ".txt");
            if (!isStock(*file) && (isImagePath(file->path) || isOther))
                checkFile(*file);
        }
        std::set<const GameFile*> winners;
        for (int rank = 0; rank < std::ssize(m_files.containers()); ++rank) {
            const std::string& container = m_files.containers()[static_cast<std::size_t>(rank)];
            if (m_stockContainers.contains(container) || !m_report.isInScope(container))
                continue;
            for (const std::string& path : m_files.sourceAt(rank).paths()) {
                const GameFile* used = isImagePath(path) ? m_files.find(path) : nullptr;
                if (used != nullptr && isStock(*used) && !isAppleSidecar(path) && winners.insert(used).second)
                    checkLosersTo(*used);
            }
        }
    }

private:
    bool isStock(const GameFile& file) const { return m_stockContainers.contains(file.container); }

    const GameFile* stockCopyOf(std::string_view path) const {
        const std::vector<const GameFile*> copies = m_files.copiesOf(path);
        const auto found = std::ranges::find_if(copies, [this](const GameFile* copy) { return isStock(*copy); });
        return found == copies.end() ? nullptr : *found;
    }

    std::set<std::string> stockLevelsWith(const std::set<std::string>& materials) const {
        std::set<std::string> levels;
        for (const std::string& material : m_report.options.uses != nullptr ? materials : std::set<std::string>{}) {
            for (const MaterialUse& use : m_report.options.uses->usesOf(material)) {
                if (use.kind == MaterialUse::Kind::Level && stockCopyOf(use.path) != nullptr)
                    levels.insert(levelNameOf(use.path));
            }
        }
        return levels;
    }

    Message withEffects(Message message, const std::set<std::string>& materials) const {
        if (!materials.empty())
            message.then({LACQUER_TR_NOOP("Stock materials that change: %1."), someOf(materials)});
        if (const std::set<std::string> levels = stockLevelsWith(materials); !levels.empty())
            message.then({LACQUER_TR_NOOP("Stock levels that change: %1."), someOf(levels)});
        return message.then({LACQUER_TR_NOOP("Unless that is meant, give yours a name of its own.")});
    }

    bool differsFromStock(const DefinitionOutline& named) const {
        const std::optional<DefinitionRef> now = usedDefinition(m_game, named);
        const std::optional<DefinitionRef> before = usedDefinition(*m_stock, named);
        if (now && before)
            return now != before && !drawAlike(m_game.compile(*now), m_game.compile(*before));
        return before || (now && !stockLevelsWith({named.name}).empty());
    }

    void checkScript(const SourcePointer& source) {
        std::set<std::string> changed;
        for (const SourcePointer& other : m_game.sourcesWithPath(source->file().path)) {
            const bool isHidden = isStock(other->file());
            for (const DefinitionRef& definition :
                 other == source || isHidden ? definitionsIn(other) : std::vector<DefinitionRef>{}) {
                if ((isHidden || m_game.standingOf(definition) == Standing::Used) &&
                    differsFromStock(definition.outline()))
                    changed.insert(definition.name());
            }
        }
        // Lacquer's own copies and explicit files are there to override.
        const bool isMeant = !source->isScript() || source->isStockCopy();
        if (!changed.empty() && !isMeant)
            m_report.add(
                Namer{.file = &source->file(), .source = source, .span = source->lines().lineSpan(1)},
                Severity::Warning, "replaces-stock",
                withEffects({LACQUER_TR_NOOP("%1 changes the base game for whoever has it."), source->file().path},
                            changed));
    }

    /// By the key of an image's name without its extension.
    const std::multimap<std::string, std::pair<std::string, std::string>>& stockImageUses() {
        if (!m_imageUses) {
            m_imageUses.emplace();
            const auto ownFiles = [this] {
                std::vector<std::string> paths;
                std::ranges::transform(m_report.filesInScope(), std::back_inserter(paths), &GameFile::path);
                return paths;
            };
            const auto add = [this](const DefinitionRef& definition, const CompiledMaterial& compiled) {
                for (const ImageLoad& load : compiled.imageLoads)
                    m_imageUses->emplace(searchKey(imageStemOf(load.spelling)),
                                         std::pair{definition.name(), load.path});
            };
            compileEach(m_game, definitionsAround(*m_stock, [](const SourceFile&) { return false; }, ownFiles), add);
        }
        return *m_imageUses;
    }

    void checkFile(const GameFile& file) {
        const std::string stem{withoutExtension(file.path)};
        const GameFile* rival = stockCopyOf(file.path);
        const bool hasItsPath = rival != nullptr;
        for (const GameFile* twin : rival == nullptr && isImagePath(file.path) ? m_files.imageCandidates(stem)
                                                                               : std::vector<const GameFile*>{})
            rival = rival != nullptr ? rival : stockCopyOf(twin->path);
        if (rival == nullptr || haveSameBytes(m_files, file, *rival))
            return;
        std::set<std::string> changed;
        const auto [first, last] = stockImageUses().equal_range(searchKey(stem));
        for (auto use = first; use != last; ++use) {
            if (use->second.second == file.path)
                changed.insert(use->second.first);
        }
        if (!m_stock->find(stem) && m_files.findImage(stem) == &file &&
            (changed.empty() || !stockLevelsWith({stem}).empty()))
            changed.insert(stem);
        if (hasItsPath || !changed.empty())
            m_report.add(file, Severity::Warning, "replaces-stock",
                         withEffects({LACQUER_TR_NOOP("%1 replaces %2 of %3 for whoever has it."), file.path,
                                      rival->path, fileNameOf(rival->container)},
                                     changed));
    }

    void checkLosersTo(const GameFile& stock) {
        for (const GameFile* copy : m_files.copiesOf(stock.path)) {
            if (!isStock(*copy) && m_report.isInScope(copy->container) && !haveSameBytes(m_files, *copy, stock))
                m_report.add(*copy, Severity::Warning, "replaces-stock",
                             {LACQUER_TR_NOOP("Players will not see this %1, because %2 has one too, and wins. Give "
                                              "yours a name of its own."),
                              copy->path, fileNameOf(stock.container)});
        }
    }

    AssetReport& m_report;
    const Game& m_game;
    const FileSystem& m_files;
    std::set<std::string> m_stockContainers;
    /// With the scripts of the base game alone.
    GamePointer m_stock;
    /// Each with a stock material, and the file that it gets now.
    std::optional<std::multimap<std::string, std::pair<std::string, std::string>>> m_imageUses;
};

}  // namespace

void checkStockChanges(AssetReport& report, const Progress& progress) {
    StockChecker{report}.run(progress);
}

UsageIndex usesForChecks(const Game& game, const Progress& progress) {
    const FileSystem& files = *game.files();
    const CheckOptions options;
    AssetFacts facts{game.files()};
    const AssetReport scope{game, options, facts};
    // The packages that hold something which the inputs have too.
    std::set<std::string> met;
    const auto meetCopiesOf = [&](std::string_view path) {
        for (const GameFile* copy : files.copiesOf(path))
            met.insert(copy->container);
    };
    const auto meetImage = [&](std::string_view name) {
        for (const GameFile* image : files.imageCandidates(name))
            meetCopiesOf(image->path);
    };
    std::set<std::string> names;
    const bool hasOthers =
        !std::ranges::all_of(files.containers(), [&](const auto& one) { return scope.isInScope(one); });
    for (const SourcePointer& source : game.sources()) {
        if (!hasOthers || !game.isInput(*source))
            continue;
        meetCopiesOf(source->file().path);
        for (const DefinitionOutline& own : source->definitions())
            names.insert(own.name);
    }
    for (const std::string& name : names) {
        meetImage(name);
        for (const RankedDefinition& other : game.definitionsOf(name))
            met.insert(other.definition.source->file().container);
    }
    for (const GameFile* file : hasOthers ? scope.filesInScope() : std::vector<const GameFile*>{}) {
        if (isImagePath(file->path))
            meetImage(withoutExtension(file->path));
    }
    // A stock game is one whole, whose levels lie in other packages than their materials.
    const bool meetsStock = std::ranges::any_of(
        met, [&](const std::string& container) { return isStockArchive(container) && !scope.isInScope(container); });
    // A few downloads may well share their materials, and are read in a moment.
    constexpr std::ptrdiff_t fewLevels = 50;
    const bool readsAllOthers = std::ranges::count_if(files.list({}, ".bsp"), [&](const GameFile* level) {
                                    return !isStockArchive(level->container) && !scope.isInScope(level->container);
                                }) <= fewLevels;
    return UsageIndex::build(files, progress, [&](const GameFile& file) {
        return !file.packed || scope.isInScope(file.container) ||
               (isStockArchive(file.container) ? meetsStock : readsAllOthers || met.contains(file.container));
    });
}

bool isStockArchive(std::string_view container) {
    const std::string name = asciiLower(fileNameOf(container));
    const auto startsIt = [&](std::string_view start) {
        return name.starts_with(start) &&
               (start == "zurt4" || (name[start.size()] >= '0' && name[start.size()] <= '9'));
    };
    constexpr std::array starts{"pak",    "-pak",   "_pak",   "mppak", "mp-pak", "mp_pak", "sppak",
                                "sp-pak", "sp_pak", "assets", "zurt4", "wop_",   "data-",  "xonotic-"};
    return name.ends_with(".pk3") && std::ranges::any_of(starts, startsIt);
}

}  // namespace lacquer
