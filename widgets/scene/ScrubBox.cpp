#include "widgets/scene/ScrubBox.h"

#include <QApplication>
#include <QLineEdit>
#include <QMouseEvent>

#include <cmath>

namespace lacquer {

ScrubBox::ScrubBox(QWidget* parent) : QDoubleSpinBox{parent} {
    QLocale plain = QLocale::c();
    plain.setNumberOptions(QLocale::OmitGroupSeparator | QLocale::RejectGroupSeparator);
    setLocale(plain);
    setButtonSymbols(NoButtons);
    setAlignment(Qt::AlignRight);
    setCorrectionMode(CorrectToNearestValue);
    setKeyboardTracking(false);
    setFocusPolicy(Qt::StrongFocus);
    lineEdit()->installEventFilter(this);
    setTyping(false);
}

QSize ScrubBox::sizeHint() const {
    return {fontMetrics().horizontalAdvance(QStringLiteral("-000.00")) + 14, QDoubleSpinBox::sizeHint().height()};
}

QSize ScrubBox::minimumSizeHint() const {
    return sizeHint() - QSize{20, 0};
}

QString ScrubBox::textFromValue(double value) const {
    return QString::number(value, 'g', 7);
}

void ScrubBox::setTyping(bool typing) {
    m_typing = typing;
    lineEdit()->setCursor(typing ? Qt::IBeamCursor : Qt::SizeHorCursor);
}

bool ScrubBox::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn)
        emit gestureBegan();
    else if (event->type() == QEvent::FocusOut)
        setTyping(false);
    // The wheel scrolls the form, and Undo is the scene's.
    const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
    if ((event->type() == QEvent::Wheel && !hasFocus()) ||
        (key != nullptr && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)))) {
        event->ignore();
        return false;
    }
    return QDoubleSpinBox::event(event);
}

bool ScrubBox::eventFilter(QObject* /*watched*/, QEvent* event) {
    constexpr double pixelsPerStep = 2;
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (mouse == nullptr || m_typing)
        return false;
    if (event->type() == QEvent::MouseButtonPress && mouse->button() == Qt::LeftButton) {
        m_scrub = Scrub{mouse->position().x(), value()};
        emit gestureBegan();
        return true;
    }
    if (!m_scrub)
        return false;
    const double moved = mouse->position().x() - m_scrub->startX;
    m_scrub->moving = m_scrub->moving || 2 * std::abs(moved) > QApplication::startDragDistance();
    if (m_scrub->moving)
        setValue(m_scrub->startValue + std::trunc(moved / pixelsPerStep) * singleStep());
    if (event->type() == QEvent::MouseButtonRelease) {
        setTyping(!m_scrub->moving);
        m_scrub.reset();
        selectAll();
    }
    return true;
}

}  // namespace lacquer
