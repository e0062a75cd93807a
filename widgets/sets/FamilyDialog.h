#pragma once

#include "core/jobs/sets/Family.h"
#include "widgets/common/Dialogs.h"

#include <QTimer>

class QCheckBox;
class QListWidget;

namespace lacquer {

class FamilyMembers;
class Shell;

/// Asks how the members of a family differ, and shows them.
class FamilyDialog : public FormDialog {
    Q_OBJECT

public:
    FamilyDialog(Shell& shell, DefinitionRef definition);

    /// As the fields are now.
    Result<std::vector<FamilyMember>> members() const;

private:
    QLineEdit* makeField(const char* name, const QString& example);
    void addColorRow();
    void addImageRow();
    void showMembers();

    Shell& m_shell;
    DefinitionRef m_definition;
    QTimer m_delay;
    QLineEdit* m_lights;
    QLineEdit* m_colors;
    QListWidget* m_images;
    QCheckBox* m_nonSolid;
    QLineEdit* m_pattern;
    FamilyMembers* m_members;
};

}  // namespace lacquer
