#pragma once

#include <QWidget>

namespace lacquer {

/// A panel that does no work while it is hidden or behind another tab, and catches up when it comes into view.
class LazyPanel : public QWidget {
public:
    using QWidget::QWidget;

    /// Refreshes at once if the panel is in view, and otherwise when it next is.
    void invalidate();

protected:
    virtual void refresh() = 0;
    /// Called when the panel has come into view, after any refresh.
    virtual void appeared() {}
    bool isInView() const { return isVisible() && !m_behindTab; }

    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void catchUp();

    bool m_stale = true;
    bool m_behindTab = false;
};

}  // namespace lacquer
