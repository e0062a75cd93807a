#include "core/game/files/SearchOrder.h"

#include "core/game/files/Dependencies.h"
#include "core/game/files/Package.h"
#include "core/game/files/Paths.h"
#include "core/script/DialectFiles.h"

#include <algorithm>
#include <ranges>

namespace lacquer {

std::vector<RankedSource> inSearchOrder(std::vector<GameRoot> roots, Dialect dialect, std::vector<Failure>& problems) {
    const FileRules& rules = fileRulesOf(dialect);
    if (rules.packageOrder == PackageOrder::Dependencies)
        return inDependencyOrder(std::move(roots), problems);

    std::vector<RankedSource> above;
    std::vector<RankedSource> order;
    std::vector<RankedSource> below;
    for (GameRoot& root : roots | std::views::reverse) {
        const auto addLooseFiles = [&](std::vector<RankedSource>& list) {
            if (root.looseFiles)
                list.push_back({root.path, false, std::move(root.looseFiles)});
        };
        // A folder such as `x.pk3dir` is a package even where it is opened by itself.
        if (isPackageFolderName(root.path) || rules.looseFiles == LooseFiles::AboveOwnPackages)
            addLooseFiles(order);
        else if (rules.looseFiles != LooseFiles::BelowOwnPackages)
            addLooseFiles(rules.looseFiles == LooseFiles::AboveAllPackages ? above : below);
        std::ranges::sort(root.packages, [dialect](const GameRoot::Package& a, const GameRoot::Package& b) {
            return isStrongerPackage(fileNameOf(a.path), fileNameOf(b.path), dialect);
        });
        for (GameRoot::Package& package : root.packages)
            order.push_back({std::move(package.path), package.packed, std::move(package.files)});
        addLooseFiles(order);
    }
    std::ranges::move(order, std::back_inserter(above));
    std::ranges::move(below, std::back_inserter(above));
    return above;
}

}  // namespace lacquer
