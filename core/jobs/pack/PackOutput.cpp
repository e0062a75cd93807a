#include "core/jobs/pack/Pack.h"

#include "core/jobs/checks/PackageChecks.h"
#include "core/jobs/needs/Pattern.h"
#include "core/script/DialectRelease.h"

#include <numeric>

namespace lacquer {

std::uint64_t PackPlan::size() const {
    return std::accumulate(files.begin(), files.end(), std::uint64_t{0},
                           [](std::uint64_t sum, const PlannedFile& file) { return sum + file.size; });
}

bool PackPlan::canBeWritten() const {
    return std::ranges::none_of(notes, [](const Problem& note) { return note.diagnostic.id == "pack-unwritable"; });
}

Message faultOfPackageName(const PackPlan& plan, std::string_view name) {
    const ReleaseRules& rules = releaseRulesOf(plan.dialect);
    if (rules.requiredPackageName.empty() || plan.isSet ? readsPackage(name, plan.dialect)
                                                        : matchesPattern(rules.requiredPackageName, name, plan.level))
        return {};
    return misnamedPackage(rules, name, plan.level);
}

Result<ChangeSet> packChanges(const PackPlan& plan, const std::string& path) {
    if (!plan.canBeWritten())
        return Failure{{LACQUER_TR_NOOP("%1 was not written, because some materials cannot be packed."), path}};
    if (!isStrongerPackage(fileNameOf(path), plan.mustOutrank, plan.dialect))
        return Failure{Message{LACQUER_TR_NOOP("The level replaces materials or files of the base game.")}.then(
            weakPackageName(fileNameOf(path), plan.mustOutrank, plan.dialect).message)};
    ChangeSet changes{.sources = plan.sourceArchives};
    changes.files.push_back({path, Archive{{plan.files.begin(), plan.files.end()}}});
    return changes;
}

}  // namespace lacquer
