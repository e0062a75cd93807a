#pragma once

#include "core/host/ChangeWriter.h"
#include "core/jobs/override/SavePlan.h"
#include "widgets/common/Dialogs.h"
#include "widgets/model/Tasks.h"

#include <QTimer>

class QCheckBox;
class QRadioButton;
class QTreeWidget;

namespace lacquer {

class Document;
class Shell;

/// Asks how and where something is to take effect in the game, and lists the files that this writes.
class SaveDialog : public FormDialog {
    Q_OBJECT

public:
    struct Question {
        QString title;
        QString explanation;
        QString acceptText;
        /// Called on a worker, with the game as it is on the disk.
        std::function<Result<SavePlan>(const GamePointer&, const Destination&)> plan;
        /// The document that is being saved, whose unsaved edits are therefore in nobody's way.
        const Document* document = nullptr;
        /// If set, the folder is not asked for.
        QString folder;
        bool offersPatch = false;
        /// If set, copies under new names are offered in place of `plan`.
        std::optional<EditedScript> copiesFrom;
    };

    SaveDialog(Shell& shell, Question question);
    ~SaveDialog() override { m_planning.cancel(); }

    /// Waits for the plan, if that is still being made.
    void accept() override;

    /// These hold once the dialog is accepted.
    const SavePlan& plan() const { return m_outcome->plan; }
    QString folder() const;
    /// The new names, if copies were chosen.
    std::vector<std::string> copyNames() const;

private:
    struct Outcome {
        SavePlan plan;
        std::vector<ChangePreview> previews;
    };

    void addChoices();
    void addPatchRow();
    bool makesCopies() const;
    bool makesPatch() const;
    QString problemWithFields() const;
    void invalidate();
    void startPlanning();
    void showOutcome(Result<Outcome> outcome);
    void rememberChoice();

    Shell& m_shell;
    Question m_question;
    std::vector<DefinitionRef> m_changed;
    QRadioButton* m_copy = nullptr;
    QLineEdit* m_name = nullptr;
    QCheckBox* m_patch = nullptr;
    QLineEdit* m_patchName = nullptr;
    QLineEdit* m_folder = nullptr;
    QTreeWidget* m_files;
    QTimer m_delay;
    Task m_planning;
    std::optional<Outcome> m_outcome;
    bool m_acceptsWhenPlanned = false;
};

}  // namespace lacquer
