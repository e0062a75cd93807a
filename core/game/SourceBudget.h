#pragma once

#include "core/game/SourceFile.h"

#include <atomic>
#include <mutex>

namespace lacquer {

/// Parses the scripts and explicit files of one game within the limits for each and for all together. `parse` may be
/// called from several threads at once.
class SourceBudget {
public:
    /// Refuses a script of too many words or materials or with a huge one, and any file once the budget is spent.
    Result<SourcePointer> parse(const GameFile& file, std::string bytes, Dialect dialect);

    /// For one that has been parsed before.
    SourcePointer count(SourcePointer source);

    bool isSpent() const { return m_memory > limits::gameScriptMemory; }
    /// Why the game cannot be opened once the budget is spent. It names the largest file.
    Failure refusal() const;

private:
    std::atomic<std::size_t> m_memory = 0;
    std::atomic<std::size_t> m_treeMemory = 0;
    /// A large file takes several times its share while it is parsed, so those take turns.
    std::mutex m_turn;
    std::mutex m_recording;
    std::pair<std::size_t, std::string> m_largest;
};

}  // namespace lacquer
