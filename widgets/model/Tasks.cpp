#include "widgets/model/Tasks.h"

#include <QPointer>
#include <QThread>

namespace lacquer {

void Task::cancel() const {
    if (m_state)
        m_state->cancelled = true;
}

Tasks::Tasks(QObject* parent) : QObject{parent} {
    // Enough threads that a short task never queues behind long ones.
    m_pool.setMaxThreadCount(std::max(6, QThread::idealThreadCount()));
    m_pool.setThreadPriority(QThread::LowPriority);
}

Tasks::~Tasks() {
    for (const Task& task : m_running)
        task.cancel();
    m_pool.waitForDone();
}

Task Tasks::start(const QString& title, QObject* context, std::function<std::function<void()>(const Progress&)> work) {
    Task task;
    task.m_state = std::make_shared<Task::State>();
    task.m_state->title = title;
    m_running.push_back(task);
    m_pool.start([this, state = task.m_state, guard = QPointer{context}, work = std::move(work)] {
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
