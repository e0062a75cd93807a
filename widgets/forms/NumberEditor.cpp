#include "core/host/DiskFile.h"
#include "widgets/common/Actions.h"
#include "widgets/common/Theme.h"
#include "widgets/forms/FieldEditor.h"
#include "widgets/forms/TypedField.h"
#include "widgets/model/Translate.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>

#include <algorithm>
#include <cmath>

namespace lacquer {
namespace {

/// A number to drag sideways, to step with the arrow keys, or to click and type.
class NumberEditor : public FieldEditor, public TypedField {
    Q_DECLARE_TR_FUNCTIONS(NumberEditor)

public:
    explicit NumberEditor(const FieldPlace& place)
        : FieldEditor{place, *this},
          TypedField{link(), [this](const QString& text, Gesture gesture) { sendIfValid(text, gesture); },
                     place.parent} {
        setCaption(labelOf(place.field));
        setAlignment(Qt::AlignRight);
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::SizeHorCursor);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        const QString how = tr("Drag sideways or use the arrow keys; Shift is coarse and Ctrl is fine. Click to type.");
        setToolTip(plainToolTip((translated(place.field.help) + u'\n' + how).trimmed()));
        if (!place.field.options.empty())
            connect(addAction(themeIcon("down", Tone::Quiet), TrailingPosition), &QAction::triggered, this,
                    [this] { offerNames(); });
    }

    QSize sizeHint() const override {
        const QString usual = field().options.empty() ? QStringLiteral("-0.00") : QStringLiteral("see-through");
        const int digits = std::clamp(m_valueWidth, fontMetrics().horizontalAdvance(usual), 160);
        return {textMargins().left() + digits + (field().options.empty() ? 13 : 36), TypedField::sizeHint().height()};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void showField() override {
        showValue(toQString(field().value));
        makeRoom();
    }

    void mousePressEvent(QMouseEvent* event) override {
        const bool onCaption = event->pos().x() < textMargins().left();
        if (event->button() != Qt::LeftButton || (m_typing && !onCaption)) {
            TypedField::mousePressEvent(event);
            return;
        }
        finish();
        m_drag = Drag{.start = field().value, .value = currentNumber(), .lastX = event->pos().x()};
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        constexpr double pixelsPerStep = 2;
        if (!m_drag) {
            TypedField::mouseMoveEvent(event);
            return;
        }
        const int moved = event->pos().x() - m_drag->lastX;
        if (!m_drag->moving && std::abs(moved) < QApplication::startDragDistance() / 2)
            return;
        if (!std::exchange(m_drag->moving, true))
            setFocus(Qt::MouseFocusReason);
        const double step = stepFor(event->modifiers());
        m_drag->lastX = event->pos().x();
        m_drag->pending += moved / pixelsPerStep;
        const double steps = std::trunc(m_drag->pending);
        m_drag->pending -= steps;
        m_drag->value = bounded(m_drag->value + steps * step);
        m_drag->decimals = std::max(m_drag->decimals, decimalsFor(m_drag->start, step));
        const bool backAtName = !isNumber(m_drag->start) && m_drag->value == numberNamed(m_drag->start);
        writeAndShow(backAtName ? m_drag->start : numberLike(m_drag->value, m_drag->decimals, m_drag->start));
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
        if (!drag) {
            TypedField::mouseReleaseEvent(event);
            return;
        }
        finish();
        setTyping(!drag->moving);
        if (!drag->moving) {
            setFocus(Qt::MouseFocusReason);
            selectAll();
        }
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Escape)
            m_drag.reset();
        if (event->key() == Qt::Key_Down && event->modifiers().testFlag(Qt::AltModifier) && !field().options.empty()) {
            offerNames();
        } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
            const double step = stepFor(event->modifiers());
            const double next = bounded(currentNumber() + (event->key() == Qt::Key_Up ? step : -step));
            writeAndShow(numberLike(next, decimalsFor(field().value, step), field().value));
            selectAll();
        } else {
            TypedField::keyPressEvent(event);
        }
    }

    void focusOutEvent(QFocusEvent* event) override {
        setTyping(false);
        TypedField::focusOutEvent(event);
        makeRoom();
    }

private:
    struct Drag {
        std::string start;
        double value = 0;
        int lastX = 0;
        /// The part of a step that the mouse has gone without effect.
        double pending = 0;
        int decimals = 0;
        bool moving = false;
    };

    /// Grows for a long value, but not under the user's hand.
    void makeRoom() {
        if (const int width = fontMetrics().horizontalAdvance(text()); !hasFocus() && width > m_valueWidth) {
            m_valueWidth = width;
            updateGeometry();
        }
    }

    void setTyping(bool typing) {
        m_typing = typing;
        setCursor(typing ? Qt::IBeamCursor : Qt::SizeHorCursor);
    }

    const FieldOption* optionNamed(std::string_view word) const {
        const auto found = std::ranges::find_if(
            field().options, [&](const FieldOption& option) { return equalsIgnoringCase(option.name, word); });
        return found == field().options.end() ? nullptr : &*found;
    }

    double numberNamed(std::string_view word) const {
        const FieldOption* option = optionNamed(word);
        const double number = option != nullptr ? option->value : readNumber(word);
        return std::isfinite(number) ? number : 0;
    }

    double currentNumber() const { return numberNamed(field().value); }
    double bounded(double number) const { return std::clamp(number, field().minimum, field().maximum); }

    double stepFor(Qt::KeyboardModifiers modifiers) const {
        if (modifiers.testFlag(Qt::ShiftModifier))
            return field().step * 10.0;
        return modifiers.testFlag(Qt::ControlModifier) && !field().whole ? field().step / 10.0 : field().step;
    }

    void writeAndShow(const std::string& value) {
        write(toQString(value));
        showText(toQString(field().value));
    }

    void sendIfValid(QString text, Gesture gesture) {
        // A comma is the decimal mark on many keyboards, and the game would read "0,5" as 0.
        const std::string word = text.replace(u',', u'.').trimmed().toStdString();
        const bool isOriginal = !word.empty() && toQString(word) == valueBefore();
        if ((isNumber(word) && std::isfinite(readNumber(word))) || optionNamed(word) != nullptr || isOriginal)
            send(word, gesture);
    }

    void offerNames() {
        auto* menu = new QMenu{this};
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->setToolTipsVisible(true);
        for (const FieldOption& option : field().options) {
            QAction* action = menu->addAction(toQString(option.name) + u'\t' + QString::number(option.value));
            action->setToolTip(translated(option.help));
            connect(action, &QAction::triggered, this, [this, name = option.name] { send(name); });
        }
        foldByAlphabet(*menu);
        menu->popup(mapToGlobal(rect().bottomLeft()));
    }

    std::optional<Drag> m_drag;
    bool m_typing = false;
    int m_valueWidth = 0;
};

}  // namespace

FieldEditor* makeNumberEditor(const FieldPlace& place) {
    return new NumberEditor{place};
}

}  // namespace lacquer
