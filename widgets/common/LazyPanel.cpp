#include "widgets/common/LazyPanel.h"

#include <QEvent>

namespace lacquer {

void LazyPanel::changeEvent(QEvent* event) {
    // Colours of the theme may be part of what a panel has worked out.
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, [this] { invalidate(); }, Qt::QueuedConnection);
    QWidget::changeEvent(event);
}

}  // namespace lacquer
