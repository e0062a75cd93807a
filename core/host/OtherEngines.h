#pragma once

#include "core/jobs/checks/AssetChecks.h"

#include <map>
#include <mutex>

namespace lacquer {

/// One game's folders as other engines read them. Each is opened once, when it is first needed.
class OtherEngines {
public:
    /// Where the engines of `GameSetup::alsoCheck` would differ from the game's own. Every call is for
    /// a game with the same files. `ofAssets` is what `checkAssets` has found in it. It may be called from any thread.
    std::vector<Problem> differences(const Game& game, const CheckOptions& options,
                                     const std::vector<Problem>& ofAssets, const Progress& progress = {});

private:
    struct Opened {
        GamePointer game;
        std::shared_ptr<AssetFacts> facts;
    };

    Result<Opened> opened(const Game& game, Dialect engine, const Progress& progress);

    std::mutex m_mutex;
    std::map<Dialect, Opened> m_opened;
};

}  // namespace lacquer
