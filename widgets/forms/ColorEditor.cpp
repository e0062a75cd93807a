#include "widgets/common/ImageTile.h"
#include "widgets/forms/FieldEditor.h"
#include "widgets/forms/TileButton.h"

#include <QColorDialog>

#include <algorithm>
#include <cmath>

namespace lacquer {
namespace {

/// A swatch of three number fields. The preview follows the picker, and Cancel leaves no trace.
class ColorEditor : public FieldEditor, public TileButton {
    Q_DECLARE_TR_FUNCTIONS(ColorEditor)

public:
    explicit ColorEditor(const FieldPlace& place)
        : FieldEditor{place, *this},
          TileButton{26, [this](QPainter& painter, const QRect& rect) { paintSwatch(painter, rect); }, place.parent} {
        setToolTip(tr("Pick a colour"));
        connect(this, &QAbstractButton::clicked, this, [this] { pick(); });
    }

protected:
    void showField() override { update(); }

private:
    /// The game rounds down.
    int byteOf(std::string_view number) const {
        const double share = readNumber(number) / field().maximum;
        return std::isfinite(share) ? static_cast<int>(std::clamp(share, 0.0, 1.0) * 255 + 1e-6) : 0;
    }

    /// With as few decimals as give exactly that byte.
    std::string numberFor(int byte, const std::string& model) const {
        if (byteOf(model) == byte && !model.empty())
            return model;
        if (field().whole)
            return std::to_string(byte);
        const auto roundedUp = [&](double scale) {
            return numberLike(std::ceil(byte * scale / 255) / scale, 3, model);
        };
        return byteOf(roundedUp(100)) == byte ? roundedUp(100) : roundedUp(1000);
    }

    QColor color() const { return {byteOf(part(0).value), byteOf(part(1).value), byteOf(part(2).value)}; }

    void paintSwatch(QPainter& painter, const QRect& rect) const {
        QImage swatch{1, 1, QImage::Format_RGB32};
        swatch.fill(color());
        paintPictureTile(painter, rect, swatch);
    }

    void pick() {
        const int first = field().firstPart;
        const std::vector<FieldChange> before{
            {first, part(0).value}, {first + 1, part(1).value}, {first + 2, part(2).value}};
        const Gesture gesture = link().beginGesture();
        auto* dialog = new QColorDialog{color(), this};
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QColorDialog::currentColorChanged, this, [this, before, gesture](const QColor& picked) {
            std::vector<FieldChange> changes = before;
            const std::array bytes{picked.red(), picked.green(), picked.blue()};
            for (std::size_t i = 0; i < bytes.size(); ++i)
                changes[i].value = numberFor(bytes[i], before[i].value);
            link().change(changes, gesture);
        });
        connect(dialog, &QDialog::rejected, this, [this, before, gesture] {
            link().change(before, gesture);
            link().takeBack(gesture);
        });
        dialog->open();
    }
};

}  // namespace

FieldEditor* makeColorEditor(const FieldPlace& place) {
    return new ColorEditor{place};
}

}  // namespace lacquer
