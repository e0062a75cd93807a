#include "widgets/model/SceneEditor.h"

#include "widgets/model/Translate.h"

namespace lacquer {

class SceneEditor::Step : public QUndoCommand {
public:
    Step(SceneEditor& editor, const QString& label, SceneState after, int gesture)
        : QUndoCommand{label}, m_editor{editor}, m_before{editor.m_state}, m_after{std::move(after)},
          m_gesture{gesture} {}

    int id() const override { return m_gesture == 0 ? -1 : m_gesture; }
    void undo() override { goTo(m_before); }
    void redo() override { goTo(m_after); }

    bool mergeWith(const QUndoCommand* other) override {
        m_after = static_cast<const Step*>(other)->m_after;
        m_after.document.camera = m_before.document.camera;
        setObsolete(m_after.document == m_before.document);
        return true;
    }

private:
    void goTo(const SceneState& state) {
        m_editor.adopt(state);
        emit m_editor.edited();
    }

    SceneEditor& m_editor;
    SceneState m_before;
    SceneState m_after;
    int m_gesture;
};

const SceneObject* SceneEditor::selected() const {
    return m_state.selection ? &m_state.document.objects[*m_state.selection] : nullptr;
}

void SceneEditor::replace(SceneDocument document) {
    ++m_number;
    m_homeCamera = document.camera;
    setCamera(m_homeCamera);
    m_history.clear();
    adopt({std::move(document)});
}

void SceneEditor::select(std::optional<std::size_t> index) {
    if (std::exchange(m_state.selection, index) != index)
        emit changed();
}

void SceneEditor::change(const QString& label, const std::function<void(SceneState&)>& edit, int gesture) {
    SceneState after = m_state;
    edit(after);
    if (const Result<> fits = checkSceneLimits(after.document); !fits) {
        emit refused(translated(fits.failure().message));
        // Whatever shows the refused value goes back.
        emit changed();
    } else if (after.document != m_state.document) {
        m_history.push(new Step{*this, label, std::move(after), gesture});
    }
}

void SceneEditor::markSaved() {
    m_homeCamera = m_state.document.camera;
    m_history.setClean();
}

void SceneEditor::adopt(SceneState state) {
    state.document.camera = m_state.document.camera;
    m_state = std::move(state);
    emit documentChanged();
    emit changed();
}

}  // namespace lacquer
