#pragma once

#include <cstddef>
#include <functional>

namespace lacquer {

/// Told how far some work has come, possibly on a worker's thread. Returning false cancels the work. May be empty.
using Progress = std::function<bool(std::size_t done, std::size_t total)>;

inline bool carryOn(const Progress& progress, std::size_t done, std::size_t total) {
    return !progress || progress(done, total);
}

}  // namespace lacquer
