#pragma once

#include "core/editing/forms/Form.h"
#include "widgets/model/Document.h"

#include <QCoreApplication>
#include <QPointer>

#include <functional>
#include <memory>

namespace lacquer {

class GroupEdits;
class ImageThumbnails;
class Shell;
class Workspace;

/// Leads from a form to its text. It belongs to the material or stage that was selected when it was made, and does
/// nothing once another is, so that an editor which lingers cannot change the wrong lines.
class FormLink {
    Q_DECLARE_TR_FUNCTIONS(FormLink)

public:
    explicit FormLink(Shell& shell);

    Shell& shell() const { return *m_shell; }
    Workspace& workspace() const;
    ImageThumbnails& thumbnails() const;
    /// In the current revision. Not set if something else is selected by now.
    std::optional<FormTarget> target() const;

    /// That, and the same part of each other material of the workspace's group.
    std::vector<FormTarget> targets() const;
    /// Call it when a gesture is cancelled, after writing the old value.
    void takeBack(Gesture gesture) const;
    Gesture beginGesture() const;
    void apply(const TextEdit& edit, const QString& label, Gesture gesture = Gesture::None) const;
    void add(const Addition& addition, std::string_view kind) const;
    /// Text from a widget as the file's bytes, if its encoding can hold it.
    std::optional<std::string> encode(const QString& text) const;
    QString decode(std::string_view bytes) const;

protected:
    using Change = std::function<std::vector<TextEdit>(const std::vector<FormTarget>&)>;
    void applyToAll(const Change& change, const QString& label, Gesture gesture = Gesture::None) const;

private:
    Shell* m_shell;
    std::shared_ptr<GroupEdits> m_groupEdits;
    QPointer<Document> m_document;
    int m_definition = -1;
    int m_stage = -1;
};

/// The same for one row.
class RowLink : public FormLink {
    Q_DECLARE_TR_FUNCTIONS(RowLink)

public:
    RowLink(const FormLink& form, const FormRow& row);

    void change(const std::vector<FieldChange>& changes, Gesture gesture = Gesture::None) const;
    void remove() const;
    void move(bool up) const;

private:
    std::string m_row;
    QString m_label;
};

}  // namespace lacquer
