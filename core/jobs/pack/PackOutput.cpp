#include "core/jobs/pack/Pack.h"

namespace lacquer {

Result<ChangeSet> packChanges(PackPlan plan, const std::string& path) {
    if (plan.hasErrors())
        return Failure{{LACQUER_TR_NOOP("%1 was not written, because some materials cannot be packed."), path}};
    if (!isStrongerPackage(fileNameOf(path), plan.mustOutrank))
        return Failure{Message{LACQUER_TR_NOOP("The level overrides materials of the base game.")}.then(
            weakPackageName(fileNameOf(path), plan.mustOutrank).message)};
    ChangeSet changes{.sources = std::move(plan.sourceArchives)};
    changes.files.push_back({path, Archive{std::move(plan.files)}});
    return changes;
}

}  // namespace lacquer
