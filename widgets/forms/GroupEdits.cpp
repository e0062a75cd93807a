#include "widgets/forms/GroupEdits.h"

#include "widgets/model/Workspace.h"

#include <algorithm>

namespace lacquer {

void GroupEdits::apply(const std::vector<FormTarget>& targets, const std::vector<TextEdit>& edits, const QString& label,
                       Gesture gesture) {
    gesture = gesture != Gesture::None ? gesture : Document::beginGesture();
    if (std::exchange(m_gesture, gesture) != gesture)
        m_before.clear();
    std::map<SourcePointer, TextEdit> bySource;
    for (std::size_t i = 0; i < edits.size(); ++i) {
        if (!edits[i].empty())
            std::ranges::copy(edits[i], std::back_inserter(bySource[targets[i].definition.source]));
    }
    for (const auto& [source, edit] : bySource) {
        Document& document = m_workspace.documentFor(*source);
        m_before.try_emplace(document.location(), document.bytes());
        document.apply(edit, label, gesture);
    }
    holdStepInSelection(label);
}

void GroupEdits::takeBack(Gesture gesture) {
    if (gesture != m_gesture)
        return;
    const Selection selection = m_workspace.selection();
    const std::vector<std::string> group = m_workspace.group();
    for (const auto& [location, bytes] : m_before) {
        if (Document* document = m_workspace.findDocument(location);
            document != nullptr && document->gestureToUndo() == gesture) {
            document->replaceAll(bytes, {}, gesture);
        }
    }
    // The caret may have lain in the text that was replaced.
    if (selection.definition) {
        m_workspace.reveal(*selection.definition, selection.stage);
        m_workspace.setGroup(group);
    }
    holdStepInSelection({});
}

/// Undo acts on the selected document, which may be the one file that had the value already.
void GroupEdits::holdStepInSelection(const QString& label) {
    const auto hasChanged = [this](const Document* document) {
        const auto before = m_before.find(document->location());
        return before != m_before.end() && before->second != document->bytes();
    };
    Document* selected = m_workspace.selection().document;
    if (selected != nullptr &&
        std::ranges::any_of(m_workspace.documents(), hasChanged) != (selected->gestureToUndo() == m_gesture))
        selected->recordEmptyStep(label, m_gesture);
}

}  // namespace lacquer
