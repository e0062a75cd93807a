#include "widgets/model/Tasks.h"

#include <QPointer>
#include <QThread>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace lacquer {
namespace {

void lowerThreadPriority() {
#ifdef Q_OS_LINUX
    // Qt's priorities do nothing there. This holds for the calling thread and those that it starts.
    setpriority(PRIO_PROCESS, 0, 10);
#endif
}

}  // namespace

void Task::cancel() const {
    if (m_state)
        m_state->cancelled = true;
}

Tasks::Tasks(QObject* parent) : QObject{parent} {
    // Enough threads that a short task never queues behind long ones.
    m_pool.setMaxThreadCount(std::max(6, QThread::idealThreadCount()));
    m_pool.setThreadPriority(QThread::LowPriority);
    m_idlePool.setMaxThreadCount(m_pool.maxThreadCount());
    m_idlePool.setThreadPriority(QThread::LowestPriority);
}

Tasks::~Tasks() {
    for (const Task& task : m_running)
        task.cancel();
    m_pool.waitForDone();
    m_idlePool.waitForDone();
}

Task Tasks::start(QThreadPool& pool, const QString& title, QObject* context, Job work) {
    Task task;
    task.m_state = std::make_shared<Task::State>();
    task.m_state->title = title;
    task.m_state->isIdle = &pool == &m_idlePool;
    m_running.push_back(task);
    pool.start([this, state = task.m_state, guard = QPointer{context}, work = std::move(work)] {
        if (state->isIdle)
            lowerThreadPriority();
        const Progress progress{[&state](std::size_t done, std::size_t total) {
            state->fraction = total == 0 ? -1 : static_cast<float>(done) / static_cast<float>(total);
            return !state->cancelled;
        }};
        std::function<void()> deliver;
        try {
            progress.report();
            deliver = work(progress);
        } catch (const Cancelled&) {
            // Nothing is delivered, on purpose.
        } catch (const std::bad_alloc&) {
            deliver = [this] { emit ranOutOfMemory(); };
        }
        QMetaObject::invokeMethod(this, [this, state, guard, deliver = std::move(deliver)] {
            state->finished = true;
            std::erase_if(m_running, [&](const Task& other) { return other.m_state == state; });
            if (guard && !state->cancelled)
                deliver();
            emit changed();
        });
    });
    emit changed();
    return task;
}

}  // namespace lacquer
