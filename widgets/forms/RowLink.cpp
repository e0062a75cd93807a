#include "widgets/forms/RowLink.h"

#include "core/editing/forms/SharedForm.h"
#include "core/host/DiskFile.h"
#include "widgets/forms/GroupEdits.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Shell.h"

#include <algorithm>

namespace lacquer {

namespace {

template <typename Edit>
auto forEachTarget(const Edit& edit) {
    return [edit](const std::vector<FormTarget>& targets) {
        std::vector<TextEdit> edits;
        std::ranges::transform(targets, std::back_inserter(edits), edit);
        return edits;
    };
}

}  // namespace

FormLink::FormLink(Shell& shell) : m_shell{&shell}, m_groupEdits{std::make_shared<GroupEdits>(shell.workspace())} {
    if (const Selection& selection = workspace().selection(); selection.definition) {
        m_document = selection.document;
        m_definition = selection.definition->index;
        m_stage = selection.stage;
    }
}

Workspace& FormLink::workspace() const {
    return m_shell->workspace();
}

ImageThumbnails& FormLink::thumbnails() const {
    return m_shell->imageThumbnails();
}

std::optional<FormTarget> FormLink::target() const {
    const Selection& selection = workspace().selection();
    if (!selection.definition || selection.document != m_document || selection.definition->index != m_definition ||
        selection.stage != m_stage)
        return std::nullopt;
    return FormTarget{*selection.definition, m_stage, workspace().game()->dialect()};
}

std::vector<FormTarget> FormLink::targets() const {
    std::vector<FormTarget> all;
    for (const DefinitionRef& definition : target() ? workspace().selectedDefinitions() : std::vector<DefinitionRef>{})
        all.push_back({definition, m_stage, workspace().game()->dialect()});
    return all;
}

void FormLink::takeBack(Gesture gesture) const {
    std::shared_ptr {
        m_groupEdits
    } -> takeBack(gesture);
}

void FormLink::applyToAll(const Change& change, const QString& label, Gesture gesture) const {
    const std::vector<FormTarget> all = targets();
    const std::vector<TextEdit> edits = all.empty() ? std::vector<TextEdit>{} : change(all);
    if (edits.size() == 1)
        apply(edits.front(), label, gesture);
    else if (!edits.empty())
        std::shared_ptr {
            m_groupEdits
        } -> apply(all, edits, label, gesture);
}

Gesture FormLink::beginGesture() const {
    return m_document ? Document::beginGesture() : Gesture::None;
}

void FormLink::apply(const TextEdit& edit, const QString& label, Gesture gesture) const {
    // A copy, because the edit may be the end of the editor that holds this link.
    const FormLink link = *this;
    if (!link.target() || !link.m_document->apply(edit, label, gesture) || link.target())
        return;
    // The caret stood in text that is gone.
    if (const SourcePointer& source = link.m_document->source(); link.m_definition < std::ssize(source->definitions()))
        link.workspace().reveal({source, link.m_definition}, link.m_stage);
}

void FormLink::add(const Addition& addition, std::string_view kind) const {
    applyToAll([&](const std::vector<FormTarget>& all) { return addToSharedForm(all, addition.id, kind); },
               tr("Add %1").arg(toQString(addition.name)));
}

QString FormLink::decode(std::string_view bytes) const {
    return toQString(bytes, m_document ? m_document->encoding() : Encoding::Utf8);
}

std::optional<std::string> FormLink::encode(const QString& text) const {
    std::optional<std::string> bytes =
        m_document && m_document->source()->isScript() ? m_document->encode(text) : text.toStdString();
    for (const FormTarget& other : bytes ? targets() : std::vector<FormTarget>{}) {
        if (fromUtf8(text.toStdString(), workspace().game()->encodingOf(*other.definition.source)) != bytes) {
            workspace().notify(Severity::Warning,
                               tr("Nothing was changed: the selected materials' files have different "
                                  "encodings, so only ASCII can go to all of them."));
            return std::nullopt;
        }
    }
    return bytes;
}

RowLink::RowLink(const FormLink& form, const FormRow& row)
    : FormLink{form}, m_row{row.id}, m_label{toQString(row.label)} {}

void RowLink::change(const std::vector<FieldChange>& changes, Gesture gesture) const {
    applyToAll([&](const std::vector<FormTarget>& all) { return changeSharedFields(all, m_row, changes); },
               tr("Change %1").arg(m_label), gesture);
}

void RowLink::remove() const {
    applyToAll(forEachTarget([&](const FormTarget& one) { return removeRow(one, m_row); }),
               tr("Remove %1").arg(m_label));
}

void RowLink::move(bool up) const {
    applyToAll(forEachTarget([&](const FormTarget& one) { return moveRow(one, m_row, up); }),
               tr("Move %1").arg(m_label));
}

}  // namespace lacquer
