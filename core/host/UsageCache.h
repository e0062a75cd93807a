#pragma once

#include "core/game/UsageIndex.h"

#include <QString>

#include <memory>
#include <mutex>

namespace lacquer {

/// Builds a game's usage index again and again, and reads only the files that are new to it. For a game of many levels
/// it keeps what it knows in the user's cache folder, for the next start. Workers may share it, and take turns.
class UsageCache {
public:
    /// Gives the very same index as last time if nothing in it differs.
    std::shared_ptr<const UsageIndex> indexOf(const FileSystem& files, const Progress& progress = {});

private:
    std::mutex m_mutex;
    QString m_path;
    UsageMemory m_memory;
    std::string m_lastStamp;
    std::shared_ptr<const UsageIndex> m_last;
};

}  // namespace lacquer
