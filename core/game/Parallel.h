#pragma once

#include "core/game/Progress.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

namespace lacquer {

/// Calls `work(i)` for each i below `count` on all cores, and returns when all are done.
template <typename Work>
void forEachInParallel(std::size_t count, const Work& work) {
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t i = next++; i < count; i = next++)
            work(i);
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(count, std::thread::hardware_concurrency()))
        helpers.push_back(std::async(std::launch::async, drain));
    drain();
    for (std::future<void>& helper : helpers)
        helper.get();
}

/// The same, reporting after each call. False if that cancelled the rest.
template <typename Work>
bool forEachInParallel(std::size_t count, const Progress& progress, const Work& work) {
    std::mutex reporting;
    std::size_t done = 0;
    std::atomic<bool> cancelled = false;
    forEachInParallel(count, [&](std::size_t i) {
        if (cancelled)
            return;
        work(i);
        const std::scoped_lock lock{reporting};
        cancelled = cancelled || !carryOn(progress, ++done, count);
    });
    return !cancelled;
}

}  // namespace lacquer
