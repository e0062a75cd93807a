#include "widgets/forms/RowLink.h"

#include "core/host/DiskFile.h"
#include "widgets/model/Workspace.h"

namespace lacquer {

FormLink::FormLink(Workspace& workspace, ImageThumbnails& thumbnails)
    : m_workspace{&workspace}, m_thumbnails{&thumbnails} {
    if (const Selection& selection = workspace.selection(); selection.definition) {
        m_document = selection.document;
        m_definition = selection.definition->index;
        m_stage = selection.stage;
    }
}

std::optional<FormTarget> FormLink::target() const {
    const Selection& selection = m_workspace->selection();
    if (!selection.definition || selection.document != m_document || selection.definition->index != m_definition ||
        selection.stage != m_stage)
        return std::nullopt;
    return FormTarget{*selection.definition, m_stage, m_workspace->game()->dialect()};
}

Gesture FormLink::beginGesture() const {
    return m_document ? m_document->beginGesture() : Gesture::None;
}

void FormLink::apply(const TextEdit& edit, const QString& label, Gesture gesture) const {
    // A copy, because the edit may be the end of the editor that holds this link.
    const FormLink link = *this;
    if (!link.target() || !link.m_document->apply(edit, label, gesture) || link.target())
        return;
    // The caret stood in text that is gone.
    if (const SourcePointer& source = link.m_document->source(); link.m_definition < std::ssize(source->definitions()))
        link.m_workspace->reveal({source, link.m_definition}, link.m_stage);
}

void FormLink::add(const Addition& addition, std::string_view kind) const {
    if (const auto current = target())
        apply(addToForm(*current, addition.id, kind), tr("Add %1").arg(toQString(addition.name)));
}

std::string FormLink::encode(const QString& text) const {
    return m_document && m_document->source()->isScript() ? m_document->encode(text) : text.toStdString();
}

RowLink::RowLink(const FormLink& form, const FormRow& row)
    : FormLink{form}, m_row{row.id}, m_label{toQString(row.label)} {}

void RowLink::change(const std::vector<FieldChange>& changes, Gesture gesture) const {
    if (const auto current = target())
        apply(changeFields(*current, m_row, changes), tr("Change %1").arg(m_label), gesture);
}

void RowLink::remove() const {
    if (const auto current = target())
        apply(removeRow(*current, m_row), tr("Remove %1").arg(m_label));
}

void RowLink::move(bool up) const {
    if (const auto current = target())
        apply(moveRow(*current, m_row, up), tr("Move %1").arg(m_label));
}

}  // namespace lacquer
