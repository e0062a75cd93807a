#pragma once

#include <QIcon>
#include <QWidget>

namespace lacquer {

/// What a panel shows when it has nothing: an icon, why it is empty, and what to do about it.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    /// Lies over all of `covered` while it is visible. It starts visible.
    EmptyState(const char* iconName, QWidget* covered);

    /// Both are plain text.
    void setText(const QString& title, const QString& advice = {});
    const QString& title() const { return m_title; }
    /// Adds a button that triggers the action.
    void addButton(QAction* action);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void arrange();

    QIcon m_icon;
    QString m_title;
    QString m_advice;
    QWidget* m_buttons;
    QRect m_iconRect;
    QRect m_titleRect;
    QRect m_adviceRect;
};

}  // namespace lacquer
