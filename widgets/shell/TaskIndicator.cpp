#include "widgets/shell/TaskIndicator.h"

#include "widgets/common/Actions.h"
#include "widgets/model/Tasks.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace lacquer {

TaskIndicator::TaskIndicator(Tasks& tasks, QWidget* parent)
    : QWidget{parent}, m_tasks{tasks}, m_title{new QLabel{this}}, m_bar{new QProgressBar{this}} {
    m_title->setTextFormat(Qt::PlainText);
    m_bar->setFixedSize(140, 8);
    m_bar->setTextVisible(false);
    auto* row = new QHBoxLayout{this};
    row->setContentsMargins({});
    row->addWidget(m_title);
    row->addWidget(m_bar);
    row->addWidget(toolButtonFor(
        makeAction(this, "cancelTask", tr("Cancel"), "close", {}, [this] { shownTask().cancel(); }), this));
    hide();

    // Work that ends before the first tick never flashes up.
    m_poll.setInterval(150);
    connect(&m_poll, &QTimer::timeout, this, &TaskIndicator::refresh);
    connect(&tasks, &Tasks::changed, this, [this] {
        if (!m_poll.isActive() && shownTask().isRunning())
            m_poll.start();
    });
}

Task TaskIndicator::shownTask() const {
    Task shown;
    for (const Task& task : m_tasks.running()) {
        if (task.isRunning() && !task.title().isEmpty())
            shown = task;
    }
    return shown;
}

void TaskIndicator::refresh() {
    const Task task = shownTask();
    setVisible(task.isRunning());
    if (!task.isRunning())
        m_poll.stop();
    findChild<QToolButton*>()->setVisible(task.isOptional());
    m_title->setText(task.title());
    m_bar->setAccessibleName(task.title());
    m_bar->setMaximum(task.fraction() < 0 ? 0 : 1000);
    m_bar->setValue(qRound(task.fraction() * 1000));
}

}  // namespace lacquer
