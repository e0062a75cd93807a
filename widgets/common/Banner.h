#pragma once

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace lacquer {

enum class Severity;

/// A coloured strip with a sentence and a few buttons. It starts hidden.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    /// Shows the banner. The text is plain.
    void showMessage(Severity severity, const QString& text);
    QString text() const;
    /// The button follows the action's text, and whether it is visible, enabled and checked.
    void addButton(QAction* action);
    /// Adds a cross that hides the banner.
    void addCloseButton();

signals:
    void closed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Severity m_severity{};
    QLabel* m_label;
    QHBoxLayout* m_layout;
};

}  // namespace lacquer
