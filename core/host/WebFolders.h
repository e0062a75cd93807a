#pragma once

#include "core/jobs/web/WebPage.h"

#include <QString>

namespace lacquer {

/// From the folder that `LACQUER_WEB_VIEWER` names, or else from beside the programs. The failure says how to get it.
Result<WebViewer> loadWebViewer();

/// The page in that folder, in place of an earlier one.
Result<ChangeSet> webPageIn(const QString& folder, const WebPlan& plan, const WebViewer& viewer,
                            const Progress& progress = {});

}  // namespace lacquer
