#pragma once

#include "widgets/model/Document.h"

#include <QLineEdit>

namespace lacquer {

class FormLink;

/// A line edit whose every keystroke goes to the text. One run of typing is one undo step of the document, Escape
/// takes it back, and the undo keys reach the document instead of the line edit's own history.
class TypedField : public QLineEdit {
public:
    /// `link` must outlive the widget. `write` changes the text, or ignores what is not yet a value.
    TypedField(const FormLink& link, std::function<void(const QString&, Gesture)> write, QWidget* parent);

    /// Shows what the text says, unless it says so because of what is being typed.
    void showValue(const QString& value);
    /// Drawn inside, before the value.
    void setCaption(const QString& caption);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

    /// Changes the value as part of the run of typing, which it starts if need be.
    void write(const QString& value);
    /// Ends the run, and shows the value as the text has it.
    void finish();
    void cancel();
    /// What the text said when the run began.
    const QString& valueBefore() const { return m_valueBefore; }
    void showText(const QString& text);

private:
    const FormLink& m_link;
    std::function<void(const QString&, Gesture)> m_write;
    QString m_caption;
    QString m_value;
    QString m_valueBefore;
    Gesture m_gesture = Gesture::None;
    bool m_writing = false;
};

}  // namespace lacquer
