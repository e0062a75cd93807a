#pragma once

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace lacquer {

class ViewState;

/// Picks the model, skin, animation and frame. It is hidden unless a model is on view.
class ModelBar : public QWidget {
    Q_OBJECT

public:
    explicit ModelBar(ViewState& state, QWidget* parent = nullptr);

private:
    void refill();
    void listModels();
    void listSkins();
    void showPose();
    void chooseModel();
    void chooseSkin();

    ViewState& m_state;
    QComboBox* m_models;
    QComboBox* m_skins;
    QComboBox* m_animations;
    QSpinBox* m_frame;
};

}  // namespace lacquer
