#include "widgets/viewport/controls/LookActions.h"

#include "core/host/DiskFile.h"
#include "core/script/DialectTraits.h"
#include "renderer/preview/Suitability.h"
#include "renderer/scenes/SceneFields.h"
#include "widgets/common/Actions.h"
#include "widgets/common/Dialogs.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/QuickPick.h"
#include "widgets/viewport/ViewState.h"

#include <QCoreApplication>
#include <QFormLayout>
#include <QLabel>
#include <QSlider>

namespace lacquer {
namespace {

struct LookActions {
    Q_DECLARE_TR_FUNCTIONS(lacquer::LookActions)
};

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

void askForBloom(ViewState& state, QWidget& viewport) {
    const BloomSetting before = state.bloom();
    BloomSetting bloom = before;
    bloom.enabled = true;
    const auto apply = [&state, &bloom, gesture = state.editor().newGesture()] { state.setBloom(bloom, gesture); };
    FormDialog dialog{LookActions::tr("Bloom"),
                      LookActions::tr("Pixels that are brighter than the threshold spread their light."),
                      LookActions::tr("OK"), &viewport};
    for (const SceneField& field : fieldsOf(bloom)) {
        if (const auto* numbers = std::get_if<std::span<float>>(&field.value))
            addSliderRow(dialog, field, numbers->front(), apply);
    }
    // Under the picture, which shows what the sliders do.
    dialog.move(viewport.mapToGlobal(viewport.rect().bottomLeft()));
    apply();
    if (dialog.exec() != QDialog::Accepted) {
        bloom = before;
        apply();
    }
}

void askForSky(ViewState& state, QWidget& viewport) {
    std::vector<std::string> names = listSkies(*state.workspace().game());
    names.emplace(names.begin());
    std::vector<QuickPick::Entry> entries;
    entries.reserve(names.size());
    for (const std::string& name : names) {
        entries.push_back({name.empty() ? LookActions::tr("No sky") : toQString(name),
                           name == state.sky() ? LookActions::tr("in use") : QString{},
                           [&state, name] { state.setSky(name); }});
    }
    new QuickPick{viewport.window(), LookActions::tr("Pick a sky as the backdrop"), entries};
}

}  // namespace

QList<QAction*> makeLookActions(ViewState& state, QWidget& viewport) {
    QAction* glow = makeToggle(&viewport, "bloom", LookActions::tr("Bloom"), "bloom", {}, [&state](bool on) {
        state.setBloom({on, state.bloom().threshold, state.bloom().strength});
    });
    QAction* settings = makeAction(&viewport, "bloomSettings", LookActions::tr("Bloom Settings…"), nullptr, {},
                                   [&] { askForBloom(state, viewport); });
    QAction* sky = makeAction(&viewport, "skyBackdrop", LookActions::tr("Sky Backdrop…"), nullptr, {},
                              [&] { askForSky(state, viewport); });
    const auto follow = [&state, glow, settings, sky] {
        const bool offersBloom =
            traitsOf(state.workspace().game()->dialect()).hasBloom || state.inScene() || state.bloom().enabled;
        glow->setVisible(offersBloom);
        settings->setVisible(offersBloom);
        glow->setChecked(state.bloom().enabled);
        sky->setEnabled(!state.inLevel());
    };
    QObject::connect(&state, &ViewState::stateChanged, glow, follow);
    QObject::connect(&state.workspace(), &Workspace::filesChanged, glow, follow);
    follow();
    return {glow, settings, sky};
}

}  // namespace lacquer
