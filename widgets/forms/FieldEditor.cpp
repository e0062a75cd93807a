#include "widgets/forms/FieldEditor.h"

#include "core/host/DiskFile.h"
#include "widgets/model/Translate.h"

#include <QWidget>

namespace lacquer {

FieldEditor::FieldEditor(const FieldPlace& place, QWidget& widget)
    : m_link{place.link}, m_widget{widget}, m_index{place.index},
      m_fields(static_cast<std::size_t>(place.index) + 1, place.field) {}

void FieldEditor::setRow(const FormRow& row) {
    m_fields = row.fields;
    const bool isView = field().kind == FieldKind::Wave || field().kind == FieldKind::Color;
    const std::string name = isView ? (field().kind == FieldKind::Wave ? "curve" : "swatch") : field().label;
    m_widget.setObjectName(toQString(row.id + '/' + name));
    m_widget.setAccessibleName((toQString(row.label) + u' ' + labelOf(field())).trimmed());
    showField();
}

FieldEditor* makeFieldEditor(const FieldPlace& place) {
    switch (place.field.kind) {
    case FieldKind::Number:
        return makeNumberEditor(place);
    case FieldKind::Toggle:
        return makeToggleEditor(place);
    case FieldKind::Choice:
        return makeChoiceEditor(place);
    case FieldKind::Ticks:
        return makeTicksEditor(place);
    case FieldKind::Image:
    case FieldKind::SkyBox:
    case FieldKind::Video:
        return makeImageEditor(place);
    case FieldKind::Images:
        return makeImageListEditor(place);
    case FieldKind::Blend:
        return makeBlendEditor(place);
    case FieldKind::Color:
        return makeColorEditor(place);
    case FieldKind::Wave:
        return makeWaveEditor(place);
    case FieldKind::Text:
        break;
    }
    return makeTextEditor(place);
}

QString labelOf(const Field& field) {
    return field.label.empty() ? QString{} : translated(field.label.c_str());
}

}  // namespace lacquer
