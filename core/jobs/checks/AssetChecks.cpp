#include "core/jobs/checks/AssetChecks.h"

#include "core/jobs/checks/ImageChecks.h"
#include "core/jobs/checks/LevelChecks.h"
#include "core/jobs/checks/ModelChecks.h"
#include "core/jobs/checks/PackageChecks.h"
#include "core/jobs/checks/StockChanges.h"
#include "core/jobs/checks/StorageChecks.h"

#include <algorithm>

namespace lacquer {

std::vector<Problem> checkAssets(const Game& game, const CheckOptions& options, AssetFacts& facts,
                                 const Progress& progress) {
    AssetReport report{game, options, facts};
    // The later ones judge a file by what the earlier ones found to use it.
    checkPackageForms(report);
    checkStorage(report);
    checkLevels(report, progress);
    checkModelsAndSkins(report, progress);
    checkImages(report, progress);
    checkPaths(report);
    checkStockChanges(report, progress);

    std::vector<Problem> problems = report.take();
    std::erase_if(problems, [&](const Problem& problem) { return isTurnedOff(game, options, problem.diagnostic); });
    sortProblems(game, problems);
    return problems;
}

}  // namespace lacquer
