#include "widgets/shell/NoticeStack.h"

#include "widgets/common/Banner.h"
#include "widgets/common/Theme.h"

#include <QEvent>
#include <QPainter>
#include <QVBoxLayout>

namespace lacquer {

NoticeStack::NoticeStack(QWidget* window) : QWidget{window} {
    auto* column = new QVBoxLayout{this};
    column->setContentsMargins(1, 1, 1, 1);
    column->setSpacing(1);
    window->installEventFilter(this);
    hide();
}

void NoticeStack::add(Banner* banner) {
    layout()->addWidget(banner);
    banner->show();
    connect(banner, &Banner::closed, banner, &QObject::deleteLater);
    place();
}

void NoticeStack::add(Severity severity, const QString& text) {
    constexpr int most = 3;
    const auto notices = findChildren<Banner*>(QStringLiteral("notice"));
    for (qsizetype i = 0; i < notices.size(); ++i) {
        if (notices[i]->text() == text || i <= notices.size() - most)
            delete notices[i];
    }
    auto* banner = new Banner{this};
    banner->setObjectName("notice");
    banner->addCloseButton();
    banner->showMessage(severity, text);
    add(banner);
}

void NoticeStack::dismissNotices() {
    qDeleteAll(findChildren<Banner*>(QStringLiteral("notice")));
}

bool NoticeStack::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

bool NoticeStack::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest)
        place();
    return QWidget::event(event);
}

void NoticeStack::place() {
    const QSize room = parentWidget()->size();
    const int stackWidth = std::min(520, room.width() - 32);
    const int stackHeight = std::min(layout()->totalHeightForWidth(stackWidth), room.height() - 80);
    setGeometry(room.width() - stackWidth - 16, room.height() - stackHeight - 96, stackWidth, stackHeight);
    setVisible(layout()->count() > 0);
    raise();
}

void NoticeStack::paintEvent(QPaintEvent* /*event*/) {
    QPainter{this}.fillRect(rect(), themeTint(Tone::Quiet, 0.7F));
}

}  // namespace lacquer
