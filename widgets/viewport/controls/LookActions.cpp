#include "widgets/viewport/controls/LookActions.h"

#include "renderer/preview/Suitability.h"
#include "renderer/scenes/SceneFields.h"
#include "widgets/common/Actions.h"
#include "widgets/common/Dialogs.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/QuickPick.h"
#include "widgets/viewport/ViewState.h"
#include "widgets/viewport/ViewText.h"

#include <QFormLayout>
#include <QLabel>
#include <QSlider>

namespace lacquer {
namespace {

/// A slider in hundredths, with its number beside it.
void addSliderRow(FormDialog& dialog, const SceneField& field, float& number, const std::function<void()>& changed) {
    auto* slider = new QSlider{Qt::Horizontal, &dialog};
    slider->setObjectName(QLatin1String{field.key});
    slider->setAccessibleName(translated(field.label));
    slider->setToolTip(plainToolTip(translated(field.help)));
    slider->setRange(qRound(100 * field.lowest), qRound(100 * field.highest));
    slider->setValue(qRound(100 * number));
    auto* shown = new QLabel{QString::number(number, 'f', 2), &dialog};
    QObject::connect(slider, &QSlider::valueChanged, shown, [shown, &number, changed](int hundredths) {
        number = static_cast<float>(hundredths) / 100;
        shown->setText(QString::number(number, 'f', 2));
        changed();
    });
    auto* row = new QHBoxLayout;
    row->addWidget(slider, 1);
    row->addWidget(shown);
    dialog.form().addRow(translated(field.label), row);
}

}  // namespace

LookActions::LookActions(ViewState& state, QWidget& parent) : QObject{&parent}, m_state{state}, m_parent{parent} {
    m_bloom = makeToggle(this, "bloom", tr("Bloom"), "bloom", {}, [this](bool on) {
        BloomSetting bloom = m_state.bloom();
        bloom.enabled = on;
        m_state.setBloom(bloom);
    });
    QAction* sky = makeAction(this, "skyBackdrop", tr("Sky Backdrop…"), nullptr, {}, [this] { askForSky(); });
    m_actions = {m_bloom,
                 makeAction(this, "bloomSettings", tr("Bloom Settings…"), nullptr, {}, [this] { askForBloom(); }), sky};
    connect(&state, &ViewState::stateChanged, this, [this, sky] {
        m_bloom->setChecked(m_state.bloom().enabled);
        sky->setEnabled(!m_state.inLevel());
    });
}

void LookActions::askForBloom() {
    const BloomSetting before = m_state.bloom();
    BloomSetting bloom = before;
    bloom.enabled = true;
    const auto apply = [this, &bloom, gesture = m_state.editor().newGesture()] { m_state.setBloom(bloom, gesture); };
    FormDialog dialog{tr("Bloom"), tr("Pixels that are brighter than the threshold spread their light."), tr("OK"),
                      &m_parent};
    for (const SceneField& field : fieldsOf(bloom)) {
        if (const auto* numbers = std::get_if<std::span<float>>(&field.value))
            addSliderRow(dialog, field, numbers->front(), apply);
    }
    // Under the picture, which shows what the sliders do.
    const QWidget* viewport = m_parent.parentWidget();
    dialog.move(viewport->mapToGlobal(viewport->rect().bottomLeft()));
    apply();
    if (dialog.exec() != QDialog::Accepted) {
        bloom = before;
        apply();
    }
}

void LookActions::askForSky() {
    std::vector<std::string> names = listSkies(*m_state.workspace().game());
    names.emplace(names.begin());
    std::vector<QuickPick::Entry> entries;
    entries.reserve(names.size());
    for (const std::string& name : names) {
        entries.push_back({name.empty() ? tr("No sky") : shownName(name),
                           name == m_state.sky() ? tr("in use") : QString{}, [this, name] { m_state.setSky(name); }});
    }
    new QuickPick{m_parent.window(), tr("Pick a sky as the backdrop"), std::move(entries)};
}

}  // namespace lacquer
