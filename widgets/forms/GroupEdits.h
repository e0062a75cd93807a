#pragma once

#include "core/editing/forms/Form.h"
#include "widgets/model/Document.h"

#include <map>

namespace lacquer {

class Workspace;

/// Changes several materials as one undo step, whichever files they are in.
class GroupEdits {
public:
    explicit GroupEdits(Workspace& workspace) : m_workspace{workspace} {}

    /// An edit for each target, in the revision that the target is of. The first target is in the selected document.
    void apply(const std::vector<FormTarget>& targets, const std::vector<TextEdit>& edits, const QString& label,
               Gesture gesture = Gesture::None);
    /// Gives each file what it held before the gesture, since one old value would not do for all.
    void takeBack(Gesture gesture);

private:
    void holdStepInSelection(const QString& label);

    Workspace& m_workspace;
    Gesture m_gesture = Gesture::None;
    /// By location.
    std::map<std::string, std::string> m_before;
};

}  // namespace lacquer
