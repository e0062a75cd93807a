#include "widgets/common/EmptyState.h"

#include "widgets/common/Actions.h"
#include "widgets/common/Theme.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace lacquer {
namespace {

constexpr int centredAndWrapped = static_cast<int>(Qt::AlignHCenter) | static_cast<int>(Qt::TextWordWrap);

QFont boldened(QFont font) {
    font.setBold(true);
    return font;
}

}  // namespace

EmptyState::EmptyState(const char* iconName, QWidget* covered)
    : QWidget{covered}, m_icon{themeIcon(iconName, Tone::Quiet)}, m_buttons{new QWidget{this}} {
    (new QHBoxLayout{m_buttons})->setContentsMargins({});
    covered->installEventFilter(this);
    arrange();
}

void EmptyState::setText(const QString& title, const QString& advice) {
    m_title = title;
    m_advice = advice;
    setAccessibleName(title);
    setAccessibleDescription(advice);
    arrange();
}

void EmptyState::addButton(QAction* action) {
    m_buttons->layout()->addWidget(pushButtonFor(action, m_buttons));
    arrange();
}

bool EmptyState::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show)
        arrange();
    return false;
}

void EmptyState::arrange() {
    setGeometry(parentWidget()->rect());
    raise();
    constexpr int gap = 8;
    const int textWidth = std::clamp(width() - 24, 1, 340);
    const QRect room{0, 0, textWidth, 10000};
    const int titleHeight = QFontMetrics{boldened(font())}.boundingRect(room, centredAndWrapped, m_title).height();
    const int adviceHeight =
        m_advice.isEmpty() ? 0 : fontMetrics().boundingRect(room, centredAndWrapped, m_advice).height();
    const QSize buttons = m_buttons->layout()->sizeHint();
    const int needed = titleHeight + adviceHeight + buttons.height() + 3 * gap;
    const int iconSide = height() > needed + 48 ? 32 : 0;

    const int left = (width() - textWidth) / 2;
    m_iconRect = {(width() - iconSide) / 2, std::max(0, (height() - needed - iconSide) / 2), iconSide, iconSide};
    m_titleRect = {left, m_iconRect.bottom() + gap, textWidth, titleHeight};
    m_adviceRect = {left, m_titleRect.bottom() + gap, textWidth, adviceHeight};
    m_buttons->setGeometry({QPoint{(width() - buttons.width()) / 2, m_adviceRect.bottom() + 3 * gap / 2}, buttons});
    update();
}

void EmptyState::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    painter.fillRect(rect(), palette().base());
    m_icon.paint(&painter, m_iconRect);
    painter.setPen(themeColor(Tone::Quiet));
    painter.drawText(m_adviceRect, centredAndWrapped, m_advice);
    painter.setPen(themeColor(Tone::Text));
    painter.setFont(boldened(font()));
    painter.drawText(m_titleRect, centredAndWrapped, m_title);
}

}  // namespace lacquer
