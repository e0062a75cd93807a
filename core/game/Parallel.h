#pragma once

#include "core/game/Progress.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace lacquer {

/// Calls `work(i)` for each i below `count` on all cores, and returns when all are done.
template <typename Work>
void forEachInParallel(std::size_t count, const Work& work, const Progress& progress = {}) {
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t i = next++; i < count; i = next++) {
            progress.report(i, count);
            work(i);
        }
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(count, std::thread::hardware_concurrency()))
        helpers.push_back(std::async(std::launch::async, drain));
    drain();
    for (std::future<void>& helper : helpers)
        helper.get();
}

}  // namespace lacquer
