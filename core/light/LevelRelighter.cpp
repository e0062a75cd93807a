#include "core/light/LevelRelighter.h"

#include "core/assets/images/TgaWriter.h"
#include "core/assets/levels/BspFile.h"
#include "core/game/LevelLoading.h"
#include "core/game/files/AssetLoading.h"
#include "core/light/LevelFile.h"
#include "core/script/DialectTraits.h"

#include <algorithm>

namespace lacquer {

std::map<std::string, std::string> RelitLevel::filesAt(const std::string& path) const {
    std::map<std::string, std::string> files{{path, *file}};
    for (std::size_t page = firstBeside; page < pages.size(); ++page) {
        if (pages[page]->width > 0)
            files[externalLightmapName(path, static_cast<int>(page))] = encodeTga(*pages[page], false);
    }
    return files;
}

Result<std::shared_ptr<LevelRelighter>> LevelRelighter::open(GamePointer game, std::string_view level,
                                                             const Progress& progress) {
    const std::string path = levelPath(*game->files(), level);
    Result<std::string> bytes = game->files()->read(path);
    if (!bytes)
        return bytes.failure();
    return readOrRefuse(path, [&] {
        auto opened = std::make_shared<LevelRelighter>();
        opened->m_path = path;
        opened->m_file = std::make_shared<const std::string>(std::move(*bytes));
        const BspFile file{*opened->m_file};
        const std::vector<Entity> entities = parseEntities(file.bytes(Lump::Entities).view());
        opened->m_flags =
            lightFlagsOf(entities.empty() ? Entity{} : entities.front(), traitsOf(game->dialect()).lightFlags);
        for (std::int64_t number = 0; number < static_cast<std::int64_t>(file.count(Lump::Materials)); ++number)
            opened->m_materials.push_back({file.record(Lump::Materials, number).text(0, 64)});
        opened->m_before = opened->m_reader.read(game, opened->m_materials, opened->m_flags.bounces > 0, progress);
        opened->m_game = std::move(game);
        return opened;
    });
}

Result<> LevelRelighter::start(const Progress& progress) {
    if (m_relighter)
        return {};
    LevelOptions options{.lightingShift = 0, .rules = m_game->drawRules()};
    options.rules.facesKeepVertexNormals = true;
    const Result<std::string> laidOut = readOrRefuse(m_path, [&] {
        // Further pages would take the numbers of those beside the level, or part a page from its directions.
        const BspFile file{*m_file};
        const std::vector<int> named = namedLightmaps(file);
        const bool storesAll = named.empty() || named.back() < static_cast<int>(file.count(Lump::Lightmaps));
        return m_flags.collapses && !m_flags.deluxe && storesAll ? withOwnLuxels(*m_file) : *m_file;
    });
    Result<Level> level = laidOut ? parseLevelIn(*m_game, *laidOut, m_path, options) : laidOut.failure();
    if (!level)
        return level.failure();
    auto made = readOrRefuse(m_path, [&] {
        return std::make_unique<Relighter>(
            LitPlace{std::move(*level), *laidOut, traitsOf(m_game->dialect()).lightFlags}, m_before, progress);
    });
    if (!made)
        return made.failure();
    m_relighter = std::move(*made);
    m_file = std::make_shared<const std::string>(*laidOut);
    return {};
}

std::shared_ptr<const std::string> LevelRelighter::prepare(std::string_view material, const Progress& progress) {
    const auto number = static_cast<std::size_t>(
        std::ranges::find_if(m_materials, [&](const auto& one) { return equalsIgnoringCase(one.name, material); }) -
        m_materials.begin());
    if (number == m_materials.size() || emittersOf(number, m_before[number], m_flags).empty())
        return nullptr;
    const std::scoped_lock lock{m_mutex};
    if (!start(progress))
        return nullptr;
    m_relighter->prepare(number, progress);
    return m_file;
}

Result<std::optional<RelitLevel>> LevelRelighter::relight(const GamePointer& edited, LightEffort effort,
                                                          const LightView& view, const Progress& progress) {
    const MaterialLights now = m_reader.read(edited, m_materials, m_flags.bounces > 0, progress);
    if (!lightDiffers(m_before, now, m_flags)) {
        m_wasAsCompiled = true;
        return std::optional<RelitLevel>{};
    }
    const std::scoped_lock lock{m_mutex};
    if (const Result<> started = start(progress); !started)
        return started.failure();
    if (m_wasAsCompiled.exchange(false))
        m_relighter->forgetLastRound();
    return readOrRefuse(m_path, [&]() -> std::optional<RelitLevel> {
        const RelitLight light = m_relighter->relight(now, effort, view, progress);
        RelitLevel relit{light.pages, m_file};
        if (effort == LightEffort::Glance)
            return relit;
        const Level& level = m_relighter->place().level();
        relit.file = std::make_shared<const std::string>(withLight(*m_file, level, light));
        // The engine counts a single page as two.
        relit.firstBeside = level.storedLightmaps == 1 ? 2 : static_cast<std::size_t>(level.storedLightmaps);
        relit.isFinal = effort == LightEffort::Whole || (m_flags.bounces == 0 && !m_flags.dirty);
        const auto isSame = [](const auto& page, const Bitmap& stored) { return *page == stored; };
        if (relit.isFinal && *relit.file == *m_file && std::ranges::equal(light.pages, level.lightmaps, isSame))
            return std::nullopt;
        return relit;
    });
}

}  // namespace lacquer
