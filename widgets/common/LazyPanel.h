#pragma once

#include <QWidget>

namespace lacquer {

/// A panel that does no work while it is hidden, and catches up when it is shown.
class LazyPanel : public QWidget {
public:
    using QWidget::QWidget;

    /// Refreshes at once if the panel is visible, and otherwise when it next is.
    void invalidate() {
        m_stale = !isVisible();
        if (!m_stale)
            refresh();
    }

protected:
    virtual void refresh() = 0;

    void showEvent(QShowEvent* /*event*/) override {
        if (m_stale)
            invalidate();
    }

    void changeEvent(QEvent* event) override;

private:
    bool m_stale = true;
};

}  // namespace lacquer
