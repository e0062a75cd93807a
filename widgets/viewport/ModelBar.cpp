#include "widgets/viewport/ModelBar.h"

#include "core/game/UsageIndex.h"
#include "widgets/model/Workspace.h"
#include "widgets/viewport/ViewScene.h"
#include "widgets/viewport/ViewText.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QHBoxLayout>
#include <QSpinBox>

namespace lacquer {
namespace {

constexpr int modelPathRole = Qt::UserRole;
constexpr int modelSkinRole = Qt::UserRole + 1;
constexpr int modelWearsRole = Qt::UserRole + 2;

QComboBox* makeModelBox(const char* name, const QString& title, QWidget* parent) {
    auto* box = new QComboBox{parent};
    box->setObjectName(QLatin1String{name});
    box->setAccessibleName(title);
    box->setToolTip(title);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(3);
    box->setMaxVisibleItems(20);
    return box;
}

void addModelItem(QComboBox& box, const ModelChoice& choice) {
    const QByteArray path = QByteArray::fromStdString(choice.model);
    if (box.findData(path, modelPathRole) >= 0)
        return;
    constexpr std::string_view folder = "models/";
    box.addItem(shownName(choice.model.substr(startsWithIgnoringCase(choice.model, folder) ? folder.size() : 0)), path);
    box.setItemData(box.count() - 1, QByteArray::fromStdString(choice.skin), modelSkinRole);
    box.setItemData(box.count() - 1, choice.wearsMaterial, modelWearsRole);
}

std::string bytesOfItem(const QComboBox& box, int role) {
    return box.currentData(role).toByteArray().toStdString();
}

}  // namespace

ModelBar::ModelBar(ViewScene& scene, QWidget* parent)
    : QWidget{parent}, m_scene{scene}, m_models{makeModelBox("model", tr("Model"), this)},
      m_skins{makeModelBox("skin", tr("Skin"), this)}, m_animations{makeModelBox("animation", tr("Animation"), this)},
      m_frame{new QSpinBox{this}} {
    setObjectName(QStringLiteral("modelBar"));
    m_models->view()->setMinimumWidth(320);
    m_frame->setObjectName(QStringLiteral("frame"));
    m_frame->setAccessibleName(tr("Frame"));
    m_frame->setToolTip(tr("Holds one frame of the animation"));
    m_frame->setLocale(QLocale::c());
    m_frame->setSpecialValueText(tr("Playing"));
    m_frame->setMinimum(-1);

    auto* layout = new QHBoxLayout{this};
    layout->setContentsMargins(4, 3, 4, 0);
    layout->setSpacing(4);
    layout->addWidget(m_models, 5);
    layout->addWidget(m_skins, 3);
    layout->addWidget(m_animations, 3);
    layout->addWidget(m_frame);

    connect(m_models, &QComboBox::activated, this, &ModelBar::chooseModel);
    connect(m_skins, &QComboBox::activated, this, &ModelBar::chooseSkin);
    connect(m_animations, &QComboBox::activated, this,
            [this](int index) { m_scene.setOption(&ViewOptions::pose, {.animation = index}); });
    connect(m_frame, &QSpinBox::valueChanged, this,
            [this](int frame) { m_scene.setOption(&ViewOptions::pose, {m_scene.options().pose.animation, frame}); });
    connect(&scene, &ViewScene::worldChanged, this, &ModelBar::refill);
    connect(&scene, &ViewScene::stateChanged, this, &ModelBar::showPose);
    hide();
}

void ModelBar::refill() {
    const LoadedPreview* loaded = m_scene.loader().preview();
    const bool showsModel = loaded != nullptr && loaded->preview.spec.shape == PreviewShape::Model;
    setVisible(showsModel);
    if (!showsModel)
        return;
    listModels();
    listSkins();
    m_animations->clear();
    const QString unnamed = loaded->preview.entities.size() > 1 ? tr("Standing") : tr("All frames");
    for (const ModelAnimation& animation : loaded->model.animations())
        m_animations->addItem(animation.name.empty() ? unnamed : shownName(animation.name));
    m_animations->setVisible(m_animations->count() > 1);
    showPose();
}

void ModelBar::listModels() {
    const Workspace& workspace = m_scene.workspace();
    const PreviewSpec& spec = m_scene.loader().preview()->preview.spec;
    m_models->clear();
    if (const auto& index = workspace.usageIndex()) {
        for (const MaterialUse& use : index->usesOf(spec.material)) {
            if (use.kind == MaterialUse::Kind::Model)
                addModelItem(*m_models, {.model = use.path});
            else if (!use.model.empty())
                addModelItem(*m_models, {.model = use.model, .skin = use.path});
        }
    }
    if (m_models->count() > 0)
        m_models->insertSeparator(m_models->count());
    m_models->addItem(tr("Ball"), QByteArray{""});
    for (const std::string_view extension : {".md3", ".iqm"}) {
        for (const GameFile* file : workspace.game()->files()->list({}, extension))
            addModelItem(*m_models, {.model = file->path, .wearsMaterial = true});
    }
    m_models->setCurrentIndex(m_models->findData(QByteArray::fromStdString(spec.model)));
}

void ModelBar::listSkins() {
    const PreviewSpec& spec = m_scene.loader().preview()->preview.spec;
    m_skins->clear();
    m_skins->addItem(tr("No skin"), QByteArray{""});
    const std::string stem = std::string{withoutExtension(spec.model)} + '_';
    for (const GameFile* file : m_scene.workspace().game()->files()->list(stem, ".skin")) {
        const std::string_view name = withoutExtension(file->path).substr(stem.size());
        m_skins->addItem(shownName(name), QByteArray::fromStdString(file->path));
    }
    const QByteArray skin = QByteArray::fromStdString(spec.skin);
    if (m_skins->findData(skin) < 0)
        m_skins->addItem(shownName(spec.skin), skin);
    m_skins->setCurrentIndex(m_skins->findData(skin));
    m_skins->setVisible(m_skins->count() > 1);
}

void ModelBar::showPose() {
    const LoadedPreview* loaded = m_scene.loader().preview();
    if (loaded == nullptr || isHidden())
        return;
    const ModelPose pose = m_scene.options().pose;
    const auto& animations = loaded->model.animations();
    const auto index = static_cast<std::size_t>(pose.animation);
    const int frames = index < animations.size() ? animations[index].frameCount : 0;
    const QSignalBlocker blocker{m_frame};
    m_animations->setCurrentIndex(pose.animation);
    m_frame->setMaximum(frames - 1);
    m_frame->setValue(pose.frame);
    m_frame->setVisible(frames > 1);
}

void ModelBar::chooseModel() {
    ViewOptions options = m_scene.options();
    options.model = ModelChoice{bytesOfItem(*m_models, modelPathRole), bytesOfItem(*m_models, modelSkinRole),
                                m_models->currentData(modelWearsRole).toBool()};
    options.pose = {};
    m_scene.setOptions(options);
}

void ModelBar::chooseSkin() {
    m_scene.setOption(&ViewOptions::model,
                      ModelChoice{bytesOfItem(*m_models, modelPathRole), bytesOfItem(*m_skins, modelPathRole)});
}

}  // namespace lacquer
