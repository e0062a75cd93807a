#include "widgets/forms/TypedField.h"

#include "core/host/DiskFile.h"
#include "widgets/common/Theme.h"
#include "widgets/forms/FieldEditor.h"
#include "widgets/model/Translate.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace lacquer {
namespace {

class TextFieldEditor : public FieldEditor, public TypedField {
public:
    explicit TextFieldEditor(const FieldPlace& place)
        : FieldEditor{place, *this}, TypedField{link(),
                                                [this](const QString& text, Gesture gesture) {
                                                    if (const auto bytes = link().encode(text))
                                                        send(*bytes, gesture);
                                                },
                                                place.parent} {
        setPlaceholderText(labelOf(place.field));
        setToolTip(translated(place.field.help));
    }

    QSize sizeHint() const override { return {140, TypedField::sizeHint().height()}; }

protected:
    void showField() override { showValue(link().decode(field().value)); }
};

}  // namespace

TypedField::TypedField(const FormLink& link, std::function<void(const QString&, Gesture)> write, QWidget* parent)
    : QLineEdit{parent}, m_link{link}, m_write{std::move(write)} {
    connect(this, &QLineEdit::textEdited, this, &TypedField::write);
    connect(this, &QLineEdit::returnPressed, this, [this] {
        finish();
        selectAll();
    });
}

void TypedField::showValue(const QString& value) {
    if (std::exchange(m_value, value) != value && !m_writing)
        finish();
}

void TypedField::setCaption(const QString& caption) {
    m_caption = caption;
    setTextMargins(caption.isEmpty() ? 0 : fontMetrics().horizontalAdvance(caption) + 6, 0, 0, 0);
}

void TypedField::write(const QString& value) {
    if (m_gesture == Gesture::None) {
        m_gesture = m_link.beginGesture();
        m_valueBefore = m_value;
    }
    const QScopedValueRollback writing{m_writing, true};
    m_write(value, m_gesture);
}

void TypedField::finish() {
    m_gesture = Gesture::None;
    showText(m_value);
}

void TypedField::cancel() {
    if (const Gesture gesture = m_gesture; gesture != Gesture::None) {
        write(m_valueBefore);
        m_link.takeBack(gesture);
    }
    finish();
}

void TypedField::showText(const QString& text) {
    if (text != this->text())
        setText(text);
}

bool TypedField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
            return false;
    }
    return QLineEdit::event(event);
}

void TypedField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && m_gesture != Gesture::None)
        cancel();
    else if (!event->matches(QKeySequence::Undo) && !event->matches(QKeySequence::Redo))
        QLineEdit::keyPressEvent(event);
}

void TypedField::focusOutEvent(QFocusEvent* event) {
    if (event->reason() != Qt::PopupFocusReason)
        finish();
    QLineEdit::focusOutEvent(event);
}

void TypedField::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    QPainter painter{this};
    painter.setPen(themeColor(Tone::Quiet));
    painter.drawText(rect().adjusted(6, 0, 0, 0), Qt::AlignVCenter, m_caption);
}

FieldEditor* makeTextEditor(const FieldPlace& place) {
    return new TextFieldEditor{place};
}

}  // namespace lacquer
