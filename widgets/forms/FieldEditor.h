#pragma once

#include "widgets/forms/RowLink.h"

class QWidget;

namespace lacquer {

/// An editor that asks for this width gets a line of its own.
inline constexpr int wholeLineWidth = 4000;

/// What an editor is made from.
struct FieldPlace {
    RowLink link;
    /// Among the row's fields.
    int index = 0;
    Field field;
    QWidget* parent = nullptr;
};

/// The widget for one field. It keeps no value of its own: it sends changes to the text, and is shown what the text
/// then says. It lives for as long as its field keeps its shape.
class FieldEditor {
public:
    virtual ~FieldEditor() = default;
    FieldEditor(const FieldEditor&) = delete;
    FieldEditor& operator=(const FieldEditor&) = delete;

    QWidget& widget() const { return m_widget; }
    const Field& field() const { return m_fields[static_cast<std::size_t>(m_index)]; }
    void setRow(const FormRow& row);

protected:
    FieldEditor(const FieldPlace& place, QWidget& widget);

    /// Called after each change of the text, the editor's own too.
    virtual void showField() = 0;

    const RowLink& link() const { return m_link; }
    void send(std::string value, Gesture gesture = Gesture::None) const {
        m_link.change({{m_index, std::move(value)}}, gesture);
    }
    /// For a colour or a wave, the fields that it is a view of.
    const Field& part(int number) const {
        return m_fields[static_cast<std::size_t>(field().firstPart) + static_cast<std::size_t>(number)];
    }

private:
    RowLink m_link;
    QWidget& m_widget;
    int m_index;
    std::vector<Field> m_fields;
};

/// The editor for the field's kind. Its widget belongs to `place.parent`, and deleting that deletes the editor.
FieldEditor* makeFieldEditor(const FieldPlace& place);

FieldEditor* makeBlendEditor(const FieldPlace& place);
FieldEditor* makeChoiceEditor(const FieldPlace& place);
FieldEditor* makeColorEditor(const FieldPlace& place);
FieldEditor* makeImageEditor(const FieldPlace& place);
FieldEditor* makeImageListEditor(const FieldPlace& place);
FieldEditor* makeNumberEditor(const FieldPlace& place);
FieldEditor* makeTextEditor(const FieldPlace& place);
FieldEditor* makeTicksEditor(const FieldPlace& place);
FieldEditor* makeToggleEditor(const FieldPlace& place);
FieldEditor* makeWaveEditor(const FieldPlace& place);

/// The field's label in the user's language.
QString labelOf(const Field& field);

}  // namespace lacquer
