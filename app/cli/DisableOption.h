#pragma once

#include "app/cli/Command.h"
#include "core/jobs/checks/Check.h"

namespace lacquer {

/// `--disable`, for the commands that check.
class DisableOption {
public:
    Option option();
    /// Prints why if an id is no check's, for which the exit status is `WrongCall`.
    std::optional<CheckOptions> readAndReport() const;

private:
    QStringList m_ids;
};

}  // namespace lacquer
