#include "app/cli/ProgressLine.h"

#include "app/logging/Console.h"

#include <algorithm>
#include <iostream>

namespace lacquer {

ProgressLine::~ProgressLine() {
    if (m_width > 0)
        std::cerr << '\r' + std::string(m_width, ' ') + '\r';
}

Progress ProgressLine::progress() {
    if (!errorsGoToTerminal())
        return {};
    return Progress{[this](std::size_t done, std::size_t total) {
        show(done, total);
        return true;
    }};
}

void ProgressLine::show(std::size_t done, std::size_t total) {
    const std::scoped_lock lock{m_mutex};
    if (Clock::now() < m_nextShowing)
        return;
    m_nextShowing = Clock::now() + std::chrono::milliseconds{100};
    std::string line = m_title + (total > 0 ? ": " + std::to_string(done) + " of " + std::to_string(total) : "...");
    m_width = std::max(m_width, line.size());
    line.resize(m_width, ' ');
    std::cerr << '\r' + line;
}

}  // namespace lacquer
