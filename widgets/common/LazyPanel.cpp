#include "widgets/common/LazyPanel.h"

#include <QDockWidget>
#include <QEvent>

#include <utility>

namespace lacquer {

void LazyPanel::invalidate() {
    m_stale = !isInView();
    if (!m_stale)
        refresh();
}

void LazyPanel::showEvent(QShowEvent* /*event*/) {
    catchUp();
}

void LazyPanel::catchUp() {
    if (!isInView())
        return;
    if (m_stale)
        invalidate();
    appeared();
}

void LazyPanel::changeEvent(QEvent* event) {
    // Colours of the theme may be part of what a panel has worked out.
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, [this] { invalidate(); }, Qt::QueuedConnection);
    // A dock behind another's tab still counts as visible; only this signal tells.
    if (auto* dock = qobject_cast<QDockWidget*>(parentWidget());
        dock != nullptr && event->type() == QEvent::ParentChange) {
        connect(dock, &QDockWidget::visibilityChanged, this, [this](bool inView) {
            if (std::exchange(m_behindTab, !inView))
                catchUp();
        });
    }
    QWidget::changeEvent(event);
}

}  // namespace lacquer
