#pragma once

#include <functional>

namespace lacquer {

/// Unwinds work that was cancelled. Only whoever started the work catches it.
struct Cancelled {};

/// What long work tells how far it has come. So work gives a whole result or none, and no caller checks. It must change
/// nothing but its own result, since it may end at any report.
class Progress {
public:
    /// Called on the worker's thread. False cancels the work.
    using Listener = std::function<bool(std::size_t done, std::size_t total)>;

    Progress() = default;
    explicit Progress(Listener listener) : m_listener{std::move(listener)} {}

    /// Throws `Cancelled`. A total of 0 says that it is not known.
    void report(std::size_t done = 0, std::size_t total = 0) const {
        if (m_listener && !m_listener(done, total))
            throw Cancelled{};
    }

private:
    Listener m_listener;
};

}  // namespace lacquer
