#include "app/cli/Writing.h"

#include "app/cli/Output.h"
#include "core/host/ChangeWriter.h"
#include "core/host/DiskFile.h"

namespace lacquer {
namespace {

void printPreview(const ChangePreview& preview) {
    constexpr std::array<std::string_view, 4> verbs{"create", "replace", "remove", "keep"};
    if (!preview.from.empty())
        return printLine("move " + displayPath(preview.from) + " to " + displayPath(preview.path));
    printLine(std::string{verbs[static_cast<std::size_t>(preview.effect)]} + ' ' + displayPath(preview.path));
}

}  // namespace

Option Writing::dryRunOption() {
    return {.names = "--dry-run", .target = &m_dryRun, .help = "List the files that would change, and write nothing."};
}

Option Writing::forceOption() {
    m_offersForce = true;
    return {.names = "--force", .target = &m_force, .help = "Replace files even where that loses something."};
}

bool Writing::write(const ChangeSet& changes) const {
    const Result<std::vector<ChangePreview>> previews = previewChanges(changes);
    if (!previews) {
        printProblem(Severity::Error, previews.failure().message);
        return false;
    }
    bool refused = false;
    for (const ChangePreview& preview : *previews) {
        if (!preview.loss.empty() && !m_force) {
            printProblem(Severity::Error, preview.refusal());
            refused = true;
        } else if (m_dryRun) {
            printPreview(preview);
        }
    }
    if (refused)
        printRemark(m_offersForce ? "Nothing was written. --force replaces such files." : "Nothing was written.");
    if (refused || m_dryRun)
        return !refused;
    const Result<> written = writeChanges(changes, m_force ? Losses::Accept : Losses::Refuse);
    if (!written)
        printProblem(Severity::Error, written.failure().message);
    return static_cast<bool>(written);
}

}  // namespace lacquer
