#pragma once

#include <QTimer>
#include <QWidget>

class QHBoxLayout;
class QLabel;
class QTreeWidget;

namespace lacquer {

class EmptyState;

/// A table between a row of controls and a note. It is filled only while it is visible, and at most a few times a
/// second.
class ReportPanel : public QWidget {
    Q_OBJECT

protected:
    /// `name` is the table's object name. The first column takes the room that the others leave.
    ReportPanel(const char* name, const char* iconName, const QStringList& columns);

    virtual void refresh() = 0;
    void scheduleRefresh();
    bool isOnShow() const { return m_onShow; }
    virtual void leaveShow() {}

    /// Plain text; empty hides the note.
    void setNote(const QString& text);
    /// Empties the table and covers it.
    void showEmpty(const QString& title, const QString& advice = {});
    void hideEmpty();

    QTreeWidget& table() const { return *m_table; }
    QHBoxLayout& controls() const { return *m_controls; }
    /// A plain label among the controls that never widens the panel.
    QLabel* addSummary(const char* name);

private:
    void setOnShow(bool onShow);

    QTreeWidget* m_table;
    QHBoxLayout* m_controls;
    QLabel* m_note;
    EmptyState* m_empty;
    QTimer m_delay;
    bool m_onShow = false;
};

}  // namespace lacquer
