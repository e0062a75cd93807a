#include "core/host/OtherEngines.h"

#include "core/host/OpenGame.h"
#include "core/jobs/differences/Differences.h"

#include <algorithm>

namespace lacquer {

std::vector<Problem> OtherEngines::differences(const Game& game, const CheckOptions& options,
                                               const std::vector<Problem>& ofAssets, const Progress& progress) {
    std::vector<Problem> problems;
    for (const Dialect engine : allDialects) {
        if (engine == game.dialect() || std::ranges::count(game.setup().alsoCheck, engine) == 0)
            continue;
        const Result<Opened> saved = opened(game, engine, progress);
        if (!saved) {
            problems.push_back(
                {.diagnostic = {.id = engineRejectsId, .message = saved.failure().message},
                 .file = GameFile{std::string{fileNameOf(game.setup().top)}, std::string{folderOf(game.setup().top)}}});
            continue;
        }
        const GamePointer other = withEditsOf(game, saved->game);
        std::ranges::move(differencesBetween(game, *other, options, progress), std::back_inserter(problems));
        std::ranges::move(errorsOnlyOf(engine, checkAssets(*other, options, *saved->facts, progress), ofAssets),
                          std::back_inserter(problems));
    }
    return problems;
}

Result<OtherEngines::Opened> OtherEngines::opened(const Game& game, Dialect engine, const Progress& progress) {
    const std::scoped_lock lock{m_mutex};
    if (!m_opened.contains(engine)) {
        const Result<GamePointer> other = reopenedAs(game, engine, progress);
        if (!other)
            return other.failure();
        m_opened[engine] = {*other, std::make_shared<AssetFacts>((*other)->files())};
    }
    return m_opened.at(engine);
}

}  // namespace lacquer
