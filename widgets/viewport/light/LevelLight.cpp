#include "widgets/viewport/light/LevelLight.h"

#include "core/game/LevelLoading.h"
#include "core/game/files/AssetLoading.h"
#include "core/host/DiskFile.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"

#include <QFileInfo>

namespace lacquer {

LevelLight::LevelLight(Workspace& workspace, std::function<LightView()> view)
    : m_workspace{workspace}, m_view{std::move(view)} {
    // While a value is dragged, glances have the cores to themselves.
    constexpr int restMilliseconds = 80;
    m_rest.setSingleShot(true);
    m_rest.setInterval(restMilliseconds);
    connect(&m_rest, &QTimer::timeout, this, [this] { run(LightEffort::Direct); });
    constexpr int patienceMilliseconds = 40;
    m_patience.setSingleShot(true);
    m_patience.setInterval(patienceMilliseconds);
    connect(&m_patience, &QTimer::timeout, this, &LevelLight::changed);
    connect(&workspace, &Workspace::gameOpened, this, &LevelLight::forgetCompiles);
    connect(&workspace, &Workspace::gameChanged, this, &LevelLight::followEdit);
    connect(&workspace, &Workspace::settingsChanged, this, &LevelLight::followEdit);
    connect(&workspace, &Workspace::selectionChanged, this, &LevelLight::prepareSelection);
    forgetCompiles();
}

void LevelLight::forgetCompiles() {
    m_firstGame = m_workspace.savedGame();
    m_openedAt = QDateTime::currentDateTimeUtc();
    m_compiles.clear();
    follow({}, {});
}

GamePointer LevelLight::gameCompiledWith(const std::string& level, const std::string& stamp) {
    const GamePointer& saved = m_workspace.savedGame();
    if (m_firstGame->dialect() != saved->dialect()) {
        m_firstGame = saved;
        m_compiles.clear();
    }
    const auto [known, isNew] = m_compiles.try_emplace(level, Compile{stamp, saved});
    const GameFile* file = m_firstGame->files()->find(levelPath(*m_firstGame->files(), level));
    if (isNew && file != nullptr &&
        QFileInfo{toQString(file->packed ? file->container : file->location())}.lastModified() <= m_openedAt)
        known->second.game = m_firstGame;
    else if (known->second.stamp != stamp)
        known->second = {stamp, saved};
    return known->second.game;
}

void LevelLight::follow(const std::string& level, const std::string& stamp) {
    if (std::exchange(m_followed, {level, stamp, m_workspace.game()->dialect()}) == m_followed)
        return;
    for (const Task& task : {m_glance, m_refining, m_preparing})
        task.cancel();
    m_rest.stop();
    m_patience.stop();
    m_selectionEmits = false;
    m_relighter = nullptr;
    m_laidOut = nullptr;
    m_shown = {};
    if (level.empty())
        return;
    m_preparing = m_workspace.tasks().run(
        {}, this,
        [game = gameCompiledWith(level, stamp), level](const Progress& progress) {
            return LevelRelighter::open(game, level, progress);
        },
        [this](const Result<std::shared_ptr<LevelRelighter>>& opened) {
            // The viewport has said why a level cannot be read.
            m_relighter = opened ? *opened : nullptr;
            followEdit();
        });
}

void LevelLight::prepareSelection() {
    if (!m_relighter || m_shown.level || m_glance.isRunning())
        return;
    m_preparing.cancel();
    m_preparing = m_workspace.tasks().run(
        {}, this,
        [relighter = m_relighter, name = m_workspace.selection().name(), game = m_workspace.game(),
         settings = m_workspace.settings(), known = m_laidOut](const Progress& progress) {
            const std::shared_ptr<const std::string> file = relighter->prepare(name, progress);
            Result<Level> level = file && !known
                                      ? parseLevelIn(*game, *file, relighter->path(), levelOptionsOf(*game, settings))
                                      : Failure{};
            return std::pair{level ? std::make_shared<const Level>(std::move(*level)) : known, file != nullptr};
        },
        [this](const std::pair<std::shared_ptr<const Level>, bool>& prepared) {
            std::tie(m_laidOut, m_selectionEmits) = prepared;
        });
}

void LevelLight::followEdit() {
    if (!m_relighter)
        return;
    m_preparing.cancel();
    m_refining.cancel();
    m_rest.stop();
    // A glance is let finish, or a drag would never show any.
    m_isBehind = m_glance.isRunning();
    if (m_isBehind)
        return;
    if (m_shown.level || m_selectionEmits)
        m_patience.start();
    run(LightEffort::Glance);
}

void LevelLight::run(LightEffort effort) {
    const GamePointer& game = m_workspace.game();
    const LevelOptions options = levelOptionsOf(*game, m_workspace.settings());
    std::shared_ptr<const Level> kept = m_shown.level ? m_shown.level : m_laidOut;
    if (effort != LightEffort::Glance || (kept && kept->options.lightingShift != options.lightingShift))
        kept = nullptr;
    const auto work = [=, relighter = m_relighter, view = m_view()](const Progress& progress) -> Result<Round> {
        const Result<std::optional<RelitLevel>> relit = relighter->relight(game, effort, view, progress);
        if (!relit)
            return relit.failure();
        if (!*relit || kept)
            return Round{*relit, kept};
        Result<Level> level = parseLevelIn(*game, *(*relit)->file, relighter->path(), options);
        if (!level)
            return level.failure();
        return Round{*relit, std::make_shared<const Level>(std::move(*level))};
    };
    (effort == LightEffort::Glance ? m_glance : m_refining) =
        m_workspace.tasks().run({}, this, work, [this, effort](const Result<Round>& round) { show(effort, round); });
}

void LevelLight::show(LightEffort effort, const Result<Round>& round) {
    const bool isAwaited = m_shown.level != nullptr || isImminent();
    m_patience.stop();
    if (!round) {
        m_relighter = nullptr;
        m_workspace.notify(Severity::Warning,
                           tr("The level cannot be relit. %1").arg(translated(round.failure().message)));
    }
    if (round && round->relit)
        m_shown = {round->level, round->relit->pages};
    else
        m_shown = {};
    m_isFinal = !m_shown.level || round->relit->isFinal;
    if (std::exchange(m_isBehind, false) && m_relighter)
        run(LightEffort::Glance);
    else if (!m_isFinal && effort == LightEffort::Glance)
        m_rest.start();
    else if (!m_isFinal)
        run(LightEffort::Whole);
    else
        prepareSelection();
    if (isAwaited || m_shown.level)
        emit changed();
}

}  // namespace lacquer
