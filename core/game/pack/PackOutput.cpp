#include "core/game/DiskFile.h"
#include "core/game/pack/Pack.h"

namespace lacquer {

Result<ChangeSet> packChanges(const PackPlan& plan, const QString& path, const Progress& progress) {
    const std::filesystem::path target = pathOf(path);
    if (plan.hasErrors())
        return Failure{
            {LACQUER_TR_NOOP("%1 was not written, because some materials cannot be packed."), bytesOf(target)}};
    if (const std::string name = bytesOf(target.filename()); !isStrongerPackage(name, plan.mustOutrank))
        return Failure{Message{LACQUER_TR_NOOP("The level overrides materials of the base game.")}.then(
            weakPackageName(name, plan.mustOutrank).message)};
    Result<std::string> bytes = zipped(plan.files, nullptr, progress);
    if (!bytes)
        return bytes.failure();
    ChangeSet changes;
    changes.files.push_back({target, std::move(*bytes)});
    for (const QString& archive : plan.sourceArchives)
        changes.sources.push_back(pathOf(archive));
    return changes;
}

}  // namespace lacquer
