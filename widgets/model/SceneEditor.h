#pragma once

#include "renderer/scenes/SceneDocument.h"

#include <QUndoStack>

namespace lacquer {

/// A scene, and which of its objects is selected.
struct SceneState {
    SceneDocument document;
    /// Not set for the scene itself.
    std::optional<std::size_t> selection;

    /// There must be a selection.
    SceneObject& selected() { return document.objects[*selection]; }
};

/// The scene that the user puts together, with its undo history. The camera is part of the scene, but not of the
/// history.
class SceneEditor : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Counts the scenes that have been opened; 0 while there is none.
    int number() const { return m_number; }
    const SceneDocument& document() const { return m_state.document; }
    std::optional<std::size_t> selection() const { return m_state.selection; }
    /// Null if the scene itself is selected.
    const SceneObject* selected() const;
    QUndoStack& history() { return m_history; }
    bool isModified() const { return !m_history.isClean(); }

    /// Drops the last scene without asking.
    void replace(SceneDocument document);
    void select(std::optional<std::size_t> index);
    /// One undo step, unless it changes nothing. Changes with the same `gesture` merge, and disappear if they end where
    /// they began. What would pass a limit is refused.
    void change(const QString& label, const std::function<void(SceneState&)>& edit, int gesture = 0);
    int newGesture() { return ++m_gestures; }

    void setCamera(const Orbit& camera) { m_state.document.camera = camera; }
    /// The camera as it was opened or last saved.
    const Orbit& homeCamera() const { return m_homeCamera; }
    void markSaved();

signals:
    /// The document or the selection changed.
    void changed();
    /// It comes before `changed`.
    void documentChanged();
    /// After a step of the history, forward or back.
    void edited();
    void refused(const QString& reason);

private:
    class Step;
    void adopt(SceneState state);

    SceneState m_state;
    Orbit m_homeCamera;
    QUndoStack m_history;
    int m_number = 0;
    int m_gestures = 0;
};

}  // namespace lacquer
