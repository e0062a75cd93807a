#include "widgets/common/LazyPanel.h"

#include "widgets/common/InView.h"

#include <QEvent>

namespace lacquer {

LazyPanel::LazyPanel(QWidget* parent) : QWidget{parent} {
    followInView(*this, [this](bool inView) {
        m_inView = inView;
        if (inView && m_stale)
            invalidate();
        if (inView)
            appeared();
    });
}

void LazyPanel::invalidate() {
    m_stale = !isInView();
    if (!m_stale)
        refresh();
}

void LazyPanel::changeEvent(QEvent* event) {
    // Colours of the theme may be part of what a panel has worked out.
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, [this] { invalidate(); }, Qt::QueuedConnection);
    QWidget::changeEvent(event);
}

}  // namespace lacquer
