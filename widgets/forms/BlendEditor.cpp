#include "core/editing/stages/StageSummary.h"
#include "core/host/DiskFile.h"
#include "widgets/common/FlowLayout.h"
#include "widgets/common/ImageTile.h"
#include "widgets/forms/FieldEditor.h"
#include "widgets/forms/TileButton.h"
#include "widgets/model/Translate.h"

#include <QMenu>
#include <QToolButton>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace lacquer {
namespace {

/// The presets use only these factors.
glm::vec3 presetFactor(BlendFactor factor, const glm::vec4& source, const glm::vec3& behind) {
    switch (factor) {
    case BlendFactor::Zero:
        return glm::vec3{0};
    case BlendFactor::SourceColor:
        return source;
    case BlendFactor::OneMinusSourceColor:
        return 1.0F - glm::vec3{source};
    case BlendFactor::SourceAlpha:
        return glm::vec3{source.a};
    case BlendFactor::OneMinusSourceAlpha:
        return glm::vec3{1 - source.a};
    case BlendFactor::DestinationColor:
        return behind;
    default:
        return glm::vec3{1};
    }
}

/// A ramp from black through orange to white, whose alpha is a disc, blended over blue checks.
QImage blendPicture(Blend blend) {
    constexpr int side = 56;
    QImage picture{side, side, QImage::Format_RGB32};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const glm::vec2 at = (glm::vec2{x, y} + 0.5F) / static_cast<float>(side);
            const float ramp = (at.x + 1 - at.y) / 2;
            const glm::vec4 source{
                glm::clamp(glm::vec3{2.6F, 2.0F, 2.4F} * ramp - glm::vec3{0.4F, 0.5F, 1.1F}, 0.0F, 1.0F),
                1 - glm::smoothstep(0.28F, 0.42F, glm::distance(at, glm::vec2{0.5F}))};
            const glm::vec3 behind =
                (x / 14 + y / 14) % 2 == 0 ? glm::vec3{0.2F, 0.33F, 0.55F} : glm::vec3{0.42F, 0.58F, 0.8F};
            const glm::vec3 mixed = glm::min(glm::vec3{source} * presetFactor(blend.source, source, behind) +
                                                 behind * presetFactor(blend.destination, source, behind),
                                             1.0F);
            picture.setPixelColor(x, y, QColor::fromRgbF(mixed.r, mixed.g, mixed.b));
        }
    }
    return picture;
}

/// The usual blends as pictures, and a menu for any other pair of factors.
class BlendEditor : public FieldEditor, public QWidget {
    Q_DECLARE_TR_FUNCTIONS(BlendEditor)

public:
    explicit BlendEditor(const FieldPlace& place)
        : FieldEditor{place, *this}, QWidget{place.parent}, m_name{new QToolButton{this}} {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        auto* flow = new FlowLayout{this, 1};
        for (const BlendPreset& preset : blendPresets()) {
            const auto paint = [picture = blendPicture(preset.blend)](QPainter& painter, const QRect& rect) {
                paintPictureTile(painter, rect, picture);
            };
            auto* tile = new TileButton{32, paint, this};
            tile->setObjectName(toQString("blend-" + asciiLower(preset.title)));
            tile->setAccessibleName(translated(preset.title));
            tile->setToolTip(plainToolTip(translated(preset.title) + u'\n' + translated(preset.help)));
            tile->setCheckable(true);
            connect(tile, &QAbstractButton::clicked, this, [this, &preset] { choose(preset); });
            flow->addWidget(tile);
            m_tiles.push_back(tile);
        }
        m_name->setAutoRaise(true);
        m_name->setPopupMode(QToolButton::InstantPopup);
        m_name->setAccessibleName(tr("Blend factors"));
        m_name->setMenu(new QMenu{m_name});
        addFactorMenu(tr("This Stage Times"), place.field.options, &Blend::source);
        addFactorMenu(tr("Plus the Background Times"), place.field.secondOptions, &Blend::destination);
        flow->addWidget(m_name);
        setTabOrder(m_tiles.back(), m_name);
    }

    QSize sizeHint() const override { return {wholeLineWidth, 32}; }

protected:
    void showField() override {
        const BlendPreset* preset = findBlendPreset(current());
        for (std::size_t i = 0; i < m_tiles.size(); ++i)
            m_tiles[i]->setChecked(preset == &blendPresets()[i]);
        const QString factors =
            nameOf(field().options, current().source) + u' ' + nameOf(field().secondOptions, current().destination);
        m_name->setText(preset != nullptr ? translated(preset->title) : factors);
        m_name->setToolTip(factors);
    }

private:
    Blend current() const { return blendFromValue(field().value); }

    static QString nameOf(const std::vector<FieldOption>& options, BlendFactor factor) {
        const auto found = std::ranges::find(options, static_cast<int>(factor), &FieldOption::value);
        return found == options.end() ? QString{} : toQString(found->name);
    }

    void choose(const BlendPreset& preset) {
        if (findBlendPreset(current()) != &preset)
            send(blendValue(preset.blend));
        showField();
    }

    void addFactorMenu(const QString& title, const std::vector<FieldOption>& options, BlendFactor Blend::* side) {
        QMenu* menu = m_name->menu()->addMenu(title);
        menu->setToolTipsVisible(true);
        for (const FieldOption& option : options) {
            const auto factor = static_cast<BlendFactor>(option.value);
            QAction* action = menu->addAction(toQString(option.name));
            action->setCheckable(true);
            action->setToolTip(translated(option.help));
            connect(menu, &QMenu::aboutToShow, action,
                    [this, action, side, factor] { action->setChecked(current().*side == factor); });
            connect(action, &QAction::triggered, this, [this, side, factor] {
                Blend blend = current();
                blend.*side = factor;
                send(blendValue(blend));
            });
        }
    }

    std::vector<TileButton*> m_tiles;
    QToolButton* m_name;
};

}  // namespace

FieldEditor* makeBlendEditor(const FieldPlace& place) {
    return new BlendEditor{place};
}

}  // namespace lacquer
