#pragma once

#include "core/game/Progress.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <memory>

namespace lacquer {

/// A handle on work in the background. An empty one is finished. Dropping a handle does not cancel the work.
class Task {
public:
    void cancel() const;
    bool isRunning() const { return m_state && !m_state->finished && !m_state->cancelled; }
    QString title() const { return m_state ? m_state->title : QString{}; }
    /// Whether the user may stop it. Nobody waits for idle work, and others count on its end.
    bool isOptional() const { return m_state && !m_state->isIdle; }
    /// From 0 to 1, or negative while the work has not said.
    float fraction() const { return m_state ? m_state->fraction.load() : 1; }

private:
    friend class Tasks;
    struct State {
        QString title;
        std::atomic<float> fraction{-1};
        std::atomic<bool> cancelled{false};
        bool finished = false;
        bool isIdle = false;
    };
    std::shared_ptr<State> m_state;
};

/// Runs work on other threads, so that the window never waits. Its destructor cancels all work and waits for it.
class Tasks : public QObject {
    Q_OBJECT

public:
    explicit Tasks(QObject* parent = nullptr);
    ~Tasks() override;

    /// Calls `work(const Progress&)` on a worker, then `done(result)` on this thread, unless the task was cancelled or
    /// `context` destroyed. `work` must own what it uses, and leaves every change to `done`. With a title, the status
    /// bar shows progress and Cancel.
    template <typename Work, typename Done>
    Task run(const QString& title, QObject* context, const Work& work, const Done& done) {
        return start(m_pool, title, context, delivering(work, done));
    }
    /// The same for work that nobody waits for, which leaves the processor to the typing and the picture.
    template <typename Work, typename Done>
    Task runWhenIdle(const QString& title, QObject* context, const Work& work, const Done& done) {
        return start(m_idlePool, title, context, delivering(work, done));
    }

    const std::vector<Task>& running() const { return m_running; }
    bool isIdle() const { return m_running.empty(); }

signals:
    /// A task started or ended.
    void changed();
    /// In place of a task's result.
    void ranOutOfMemory();

private:
    using Job = std::function<std::function<void()>(const Progress&)>;

    template <typename Work, typename Done>
    static Job delivering(const Work& work, const Done& done) {
        return [work, done](const Progress& progress) -> std::function<void()> {
            auto result = std::make_shared<decltype(work(progress))>(work(progress));
            return [done, result] { done(std::move(*result)); };
        };
    }
    Task start(QThreadPool& pool, const QString& title, QObject* context, Job work);

    QThreadPool m_pool;
    QThreadPool m_idlePool;
    std::vector<Task> m_running;
};

}  // namespace lacquer
