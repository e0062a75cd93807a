#pragma once

#include <QWidget>

namespace lacquer {

/// A panel that does no work while it is hidden or behind another tab, and catches up when it comes into view.
class LazyPanel : public QWidget {
public:
    explicit LazyPanel(QWidget* parent = nullptr);

    /// Refreshes at once if the panel is in view, and otherwise when it next is.
    void invalidate();

protected:
    virtual void refresh() = 0;
    /// Called when the panel has come into view, after any refresh.
    virtual void appeared() {}
    bool isInView() const { return m_inView; }

    void changeEvent(QEvent* event) override;

private:
    bool m_stale = true;
    bool m_inView = false;
};

}  // namespace lacquer
