#include "widgets/common/ImageTile.h"

#include "core/material/Text.h"
#include "widgets/common/Theme.h"
#include "widgets/model/ImageThumbnails.h"

#include <QPainter>
#include <QPainterPath>

#include <span>

namespace lacquer {
namespace {

template <typename Paint>
void inTileFrame(QPainter& painter, const QRect& rect, const Paint& paint) {
    QPainterPath frame;
    frame.addRoundedRect(QRectF{rect}.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.save();
    painter.setClipPath(frame, Qt::IntersectClip);
    painter.fillRect(rect, themeTint(Tone::Quiet, 0.12F));
    paint();
    painter.restore();
    painter.strokePath(frame, themeColor(Tone::Border));
    painter.restore();
}

void paintTileChecks(QPainter& painter, const QRect& rect) {
    constexpr int side = 5;
    painter.fillRect(rect, QColor{0x70, 0x70, 0x70});
    for (int y = 0; y * side < rect.height(); ++y) {
        for (int x = y % 2; x * side < rect.width(); x += 2)
            painter.fillRect(QRect{rect.left() + x * side, rect.top() + y * side, side, side} & rect,
                             QColor{0xa0, 0xa0, 0xa0});
    }
}

QImage seenAs(const QImage& image, ImageView view) {
    if (view == ImageView::OverChecks)
        return image;
    QImage seen = image.convertToFormat(QImage::Format_ARGB32);
    for (int y = 0; y < seen.height(); ++y) {
        for (QRgb& pixel : std::span{reinterpret_cast<QRgb*>(seen.scanLine(y)), static_cast<std::size_t>(seen.width())})
            pixel = view == ImageView::Alpha ? qRgb(qAlpha(pixel), qAlpha(pixel), qAlpha(pixel)) : pixel | 0xff000000U;
    }
    return seen;
}

void paintCentredIcon(QPainter& painter, const QRect& rect, const QIcon& icon) {
    QRect square{0, 0, 16, 16};
    square.moveCenter(rect.center());
    icon.paint(&painter, square);
}

}  // namespace

void paintImageTile(QPainter& painter, const QRect& rect, ImageThumbnails& thumbnails, std::string_view name,
                    ImageView view) {
    inTileFrame(painter, rect, [&] {
        if (equalsIgnoringCase(name, "$lightmap")) {
            QRadialGradient light{QPointF{rect.topLeft()} + QPointF{rect.width() * 0.35, rect.height() * 0.3},
                                  rect.width() * 0.9};
            light.setStops(
                {{0, QColor{0xff, 0xf0, 0xc8}}, {0.45, QColor{0x9a, 0x88, 0x70}}, {1, QColor{0x24, 0x26, 0x34}}});
            painter.fillRect(rect, light);
        } else if (equalsIgnoringCase(name, "$whiteimage") || name == "*white") {
            painter.fillRect(rect, Qt::white);
        } else if (name.empty() || name == "-" || name.starts_with('$') || name.starts_with('*')) {
            paintCentredIcon(painter, rect, themeIcon("image", Tone::Quiet));
        } else if (const auto thumbnail = thumbnails.find(name); thumbnail && thumbnail->image.isNull()) {
            paintCentredIcon(painter, rect, themeIcon("error", Tone::Error));
        } else if (thumbnail) {
            // In a small tile, a narrow trim would be no more than a line.
            const auto shape = rect.width() < 48 ? Qt::IgnoreAspectRatio : Qt::KeepAspectRatio;
            QRect fitted{QPoint{}, thumbnail->image.size().scaled(rect.size(), shape).expandedTo({1, 1})};
            fitted.moveCenter(rect.center());
            if (thumbnail->hasAlpha && view == ImageView::OverChecks)
                paintTileChecks(painter, fitted);
            const QSize pixels = fitted.size() * painter.device()->devicePixelRatioF();
            painter.drawImage(
                fitted, seenAs(thumbnail->image, view).scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        }
    });
}

void paintIconTile(QPainter& painter, const QRect& rect, const char* iconName) {
    inTileFrame(painter, rect, [&] { paintCentredIcon(painter, rect, themeIcon(iconName, Tone::Quiet)); });
}

void paintPictureTile(QPainter& painter, const QRect& rect, const QImage& picture) {
    inTileFrame(painter, rect, [&] { painter.drawImage(rect, picture); });
}

}  // namespace lacquer
