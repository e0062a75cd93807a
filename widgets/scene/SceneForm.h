#pragma once

#include "renderer/scenes/SceneFields.h"
#include "widgets/model/Document.h"

#include <QScrollArea>

namespace lacquer {

class ViewState;

/// Offers the game's materials, skies, models or skins over the window. `parent` must outlive the choice.
void pickFromGame(ViewState& view, QWidget& parent, SceneTextKind kind,
                  const std::function<void(const std::string&)>& chosen);

/// The values of the selected object, or of the scene itself.
class SceneForm : public QScrollArea {
    Q_OBJECT

public:
    SceneForm(ViewState& view, QWidget* parent);

private:
    /// A control, and how it shows its field's value.
    struct Row {
        QWidget* control = nullptr;
        std::function<void(const SceneField&)> show;
    };

    void refresh();
    void rebuild(const std::vector<SceneField>& fields);
    Row makeNumbers(std::size_t index, const SceneField& field, std::size_t count);
    Row makeText(std::size_t index, const SceneField& field);
    Row makeFlag(std::size_t index);
    Row makeColor(std::size_t index);
    Row makeStyle(std::size_t index);
    void askForColor(std::size_t index, const QColor& before);
    void edit(std::size_t index, const std::function<void(const SceneField&)>& change, Gesture gesture = Gesture::None);

    ViewState& m_view;
    std::vector<Row> m_rows;
    /// What the rows were made for: an object's kind, or -1 for the scene.
    std::optional<int> m_kind;
    Gesture m_gesture = Gesture::None;
    bool m_refreshing = false;
};

}  // namespace lacquer
