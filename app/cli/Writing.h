#pragma once

#include "app/cli/Command.h"
#include "core/jobs/ChangeSet.h"

namespace lacquer {

/// The options of every command that writes, and its way to the disk.
class Writing {
public:
    Option dryRunOption();
    Option forceOption();

    /// Writes all or nothing, and prints why not; the exit status is then `WrongCall`. A dry run prints what it would
    /// do, and fails where the writing would be refused.
    bool write(const ChangeSet& changes) const;

    /// For a summary: "Wrote", or "Would write".
    const char* verb() const { return m_dryRun ? "Would write" : "Wrote"; }
    bool isDryRun() const { return m_dryRun; }

private:
    bool m_dryRun = false;
    bool m_force = false;
    bool m_offersForce = false;
};

}  // namespace lacquer
