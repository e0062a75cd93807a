#include "widgets/viewport/controls/ModelBar.h"

#include "core/game/UsageIndex.h"
#include "core/host/DiskFile.h"
#include "renderer/preview/PreviewCast.h"
#include "widgets/model/Workspace.h"
#include "widgets/viewport/ViewState.h"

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
    box.addItem(toQString(choice.model.substr(startsWithIgnoringCase(choice.model, folder) ? folder.size() : 0)), path);
    box.setItemData(box.count() - 1, QByteArray::fromStdString(choice.skin), modelSkinRole);
    box.setItemData(box.count() - 1, choice.wearsMaterial.value_or(false), modelWearsRole);
}

std::string bytesOfItem(const QComboBox& box, int role) {
    return box.currentData(role).toByteArray().toStdString();
}

std::span<const ModelAnimation> animationsOnView(const ViewState& state) {
    const auto& cast = state.preview()->cast;
    return cast ? std::span{cast->animations} : std::span<const ModelAnimation>{};
}

}  // namespace

ModelBar::ModelBar(ViewState& state, QWidget* parent)
    : QWidget{parent}, m_state{state}, m_models{makeModelBox("model", tr("Model"), this)},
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
            [this](int index) { m_state.setOption(&ViewOptions::pose, {.animation = index}); });
    connect(m_frame, &QSpinBox::valueChanged, this,
            [this](int frame) { m_state.setOption(&ViewOptions::pose, {m_state.options().pose.animation, frame}); });
    connect(&state, &ViewState::worldChanged, this, &ModelBar::refill);
    connect(&state, &ViewState::stateChanged, this, &ModelBar::showPose);
    hide();
}

void ModelBar::refill() {
    setVisible(m_state.onModel());
    if (!m_state.onModel())
        return;
    listModels();
    listSkins();
    m_animations->clear();
    const QString unnamed = m_state.preview()->entities.size() > 1 ? tr("Standing") : tr("All frames");
    for (const ModelAnimation& animation : animationsOnView(m_state))
        m_animations->addItem(animation.name.empty() ? unnamed : toQString(animation.name));
    m_animations->setVisible(m_animations->count() > 1);
    showPose();
}

void ModelBar::listModels() {
    const Workspace& workspace = m_state.workspace();
    const PreviewSpec& spec = m_state.preview()->spec;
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
    for (const std::string_view extension : modelFileExtensions) {
        for (const GameFile* file : workspace.game()->files()->list({}, extension))
            addModelItem(*m_models, {.model = file->path, .wearsMaterial = true});
    }
    m_models->setCurrentIndex(m_models->findData(QByteArray::fromStdString(spec.model)));
}

void ModelBar::listSkins() {
    const PreviewSpec& spec = m_state.preview()->spec;
    m_skins->clear();
    m_skins->addItem(tr("No skin"), QByteArray{""});
    const std::string stem = std::string{withoutExtension(spec.model)} + '_';
    for (const GameFile* file : m_state.workspace().game()->files()->list(stem, ".skin")) {
        const std::string_view name = withoutExtension(file->path).substr(stem.size());
        m_skins->addItem(toQString(name), QByteArray::fromStdString(file->path));
    }
    const QByteArray skin = QByteArray::fromStdString(spec.skin);
    if (m_skins->findData(skin) < 0)
        m_skins->addItem(toQString(spec.skin), skin);
    m_skins->setCurrentIndex(m_skins->findData(skin));
    m_skins->setVisible(m_skins->count() > 1);
}

void ModelBar::showPose() {
    if (!m_state.onModel())
        return;
    const ModelPose pose = m_state.options().pose;
    const auto animations = animationsOnView(m_state);
    const auto index = static_cast<std::size_t>(pose.animation);
    const int frames = index < animations.size() ? animations[index].frameCount : 0;
    const QSignalBlocker blocker{m_frame};
    m_animations->setCurrentIndex(pose.animation);
    m_frame->setMaximum(frames - 1);
    m_frame->setValue(pose.frame);
    m_frame->setVisible(frames > 1);
}

void ModelBar::chooseModel() {
    m_state.showModel({bytesOfItem(*m_models, modelPathRole), bytesOfItem(*m_models, modelSkinRole),
                       m_models->currentData(modelWearsRole).toBool()});
}

void ModelBar::chooseSkin() {
    m_state.setOption(&ViewOptions::place,
                      ModelChoice{bytesOfItem(*m_models, modelPathRole), bytesOfItem(*m_skins, modelPathRole), false});
}

}  // namespace lacquer
