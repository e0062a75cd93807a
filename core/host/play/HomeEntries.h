#pragma once

#include "core/jobs/play/Launch.h"
#include "core/jobs/play/PlayPlan.h"

#include <QString>

#include <map>

namespace lacquer {

/// What a test game's home holds, by the path below it.
struct HomeEntries {
    /// Each leads to a file or folder of the user's.
    std::map<QString, QString> links;
    /// None lies below a link, so that nothing is ever written through one.
    std::map<QString, std::string> files;
};

/// Arranges the layers so that the engine reads them in the plan's order.
HomeEntries homeEntriesFor(const PlayPlan& plan, const Launch& launch);

}  // namespace lacquer
