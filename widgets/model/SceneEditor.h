#pragma once

#include "renderer/scenes/SceneFile.h"
#include "widgets/model/Document.h"

namespace lacquer {

class Workspace;

/// For an empty location, that of a scene which has no file yet.
GameFile sceneFileAt(const QString& location, bool packed = false);
/// "hall" for `scenes/hall.scene.toml`.
QString sceneNameOf(const GameFile& file);
/// A line for each of the first few.
QString problemsInWords(const GameFile& file, const std::vector<SceneProblem>& problems);

/// A scene, and which of its objects is selected.
struct SceneState {
    SceneDocument document;
    /// Not set for the scene itself.
    std::optional<std::size_t> selection;

    /// There must be a selection.
    SceneObject& selected() { return document.objects[*selection]; }
};

/// The workspace's scene as a value, whose changes become edits of its text. The camera reaches the text only when that
/// is saved, as part of the last undo step, so looking around changes nothing.
class SceneEditor : public QObject {
    Q_OBJECT

public:
    explicit SceneEditor(Workspace& workspace);

    /// Counts the scenes that have been opened; 0 while there is none.
    int number() const { return m_number; }
    const SceneDocument& document() const { return m_state.document; }
    std::optional<std::size_t> selection() const { return m_state.selection; }
    /// Null if the scene itself is selected.
    const SceneObject* selected() const;

    void select(std::optional<std::size_t> index);
    /// One undo step, unless it changes nothing. Changes with the same `gesture` merge, and disappear if they end where
    /// they began. What would pass a limit is refused.
    void change(const QString& label, const std::function<void(SceneState&)>& edit, Gesture gesture = Gesture::None);
    Gesture newGesture();

    void setCamera(const Orbit& camera) { m_state.document.camera = camera; }
    /// The camera as it was opened or last saved.
    const Orbit& homeCamera() const { return m_homeCamera; }

signals:
    /// The document or the selection changed.
    void changed();
    /// It comes before `changed`.
    void documentChanged();
    /// After a step of the history, forward or back.
    void edited();

private:
    void readText(bool isNew);
    void writeText(const QString& label);
    void writeCamera();

    Workspace& m_workspace;
    SceneState m_state;
    Orbit m_homeCamera;
    /// The text as it was last read, so that a change that is taken back gives back its author's layout.
    SceneDocument m_read;
    std::string m_readBytes;
    /// What is wrong with the text, if another program broke it. Until that is mended, nothing may change it.
    QString m_problems;
    Gesture m_lastGesture = Gesture::None;
    int m_number = 0;
    bool m_isWriting = false;
};

}  // namespace lacquer
