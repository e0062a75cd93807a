#pragma once

#include <QRect>

#include <string_view>

class QPainter;

namespace lacquer {

class ImageThumbnails;

enum class ImageView { Color, Alpha, OverChecks };

/// Paints one of the game's images, by its name as written, into a framed square. It knows `$lightmap` and
/// `$whiteimage`, marks an image that is missing, and leaves the square blank while the image is being decoded.
void paintImageTile(QPainter& painter, const QRect& rect, ImageThumbnails& thumbnails, std::string_view name,
                    ImageView view = ImageView::OverChecks);

/// The same frame around an icon of the theme.
void paintIconTile(QPainter& painter, const QRect& rect, const char* iconName);

/// The same frame around any picture.
void paintPictureTile(QPainter& painter, const QRect& rect, const QImage& picture);

}  // namespace lacquer
