#pragma once

#include "core/game/Progress.h"

#include <chrono>
#include <mutex>
#include <string>

namespace lacquer {

/// Shows on a terminal how far long work has come, in one line that goes when this does. Nothing else may be printed
/// meanwhile, so make it a temporary in the call: `convert(game, options, ProgressLine{"Converting"}.progress())`.
class ProgressLine {
public:
    explicit ProgressLine(std::string title) : m_title{std::move(title)} {}
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    Progress progress();

private:
    using Clock = std::chrono::steady_clock;

    void show(std::size_t done, std::size_t total);

    std::string m_title;
    std::mutex m_mutex;
    /// Quick work shows nothing.
    Clock::time_point m_nextShowing = Clock::now() + std::chrono::milliseconds{300};
    std::size_t m_width = 0;
};

}  // namespace lacquer
