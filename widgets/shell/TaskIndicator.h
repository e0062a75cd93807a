#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace lacquer {

class Task;
class Tasks;

/// Shows the latest task that has a title, with its progress and a button that cancels it.
class TaskIndicator : public QWidget {
    Q_OBJECT

public:
    TaskIndicator(Tasks& tasks, QWidget* parent);

private:
    Task shownTask() const;
    void refresh();

    Tasks& m_tasks;
    QLabel* m_title;
    QProgressBar* m_bar;
    QTimer m_poll;
};

}  // namespace lacquer
