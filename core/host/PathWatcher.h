#pragma once

#include <QStringList>

#include <functional>
#include <memory>

namespace lacquer {

/// Calls back when other programs change files. It never keeps what it watches from being renamed or removed.
class PathWatcher {
public:
    explicit PathWatcher(std::function<void()> changed);
    ~PathWatcher();

    /// Watches these absolute paths in place of the earlier ones. Where the system has a limit, the first of each win.
    void watch(const QStringList& folders, const QStringList& files);

private:
    struct System;
    std::unique_ptr<System> m_system;
};

}  // namespace lacquer
