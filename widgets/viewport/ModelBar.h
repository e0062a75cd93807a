#pragma once

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace lacquer {

class ViewScene;

/// Picks the model, skin, animation and frame. It is hidden unless the scene is a model.
class ModelBar : public QWidget {
    Q_OBJECT

public:
    explicit ModelBar(ViewScene& scene, QWidget* parent = nullptr);

private:
    void refill();
    void listModels();
    void listSkins();
    void showPose();
    void chooseModel();
    void chooseSkin();

    ViewScene& m_scene;
    QComboBox* m_models;
    QComboBox* m_skins;
    QComboBox* m_animations;
    QSpinBox* m_frame;
};

}  // namespace lacquer
