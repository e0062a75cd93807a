#include "widgets/model/ImageThumbnails.h"

#include "core/assets/images/Bitmap.h"
#include "core/game/files/AssetLoading.h"
#include "widgets/model/Workspace.h"

#include <glm/vec4.hpp>

namespace lacquer {
namespace {

/// Averages each channel by itself. Qt's scaling would lose the colour under transparent pixels, which the game shows.
ImageThumbnails::Thumbnail shrunk(const Bitmap& image) {
    ImageThumbnails::Thumbnail thumbnail{.fullSize = {image.width, image.height}};
    const QSize room = QSize{ImageThumbnails::side, ImageThumbnails::side}.boundedTo(thumbnail.fullSize);
    const QSize size = thumbnail.fullSize.scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1});
    thumbnail.image = QImage{size, QImage::Format_ARGB32};
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            glm::ivec4 sum{0};
            int count = 0;
            for (int row = y * image.height / size.height(); row < (y + 1) * image.height / size.height(); ++row) {
                for (int column = x * image.width / size.width(); column < (x + 1) * image.width / size.width();
                     ++column) {
                    const std::uint8_t* pixel = image.pixel(column, row);
                    sum += glm::ivec4{pixel[0], pixel[1], pixel[2], pixel[3]};
                    ++count;
                }
            }
            sum /= std::max(count, 1);
            thumbnail.hasAlpha |= sum.a < 255;
            thumbnail.image.setPixel(x, y, qRgba(sum.r, sum.g, sum.b, sum.a));
        }
    }
    return thumbnail;
}

}  // namespace

ImageThumbnails::ImageThumbnails(Workspace& workspace, QObject* parent) : QObject{parent}, m_workspace{workspace} {
    connect(&workspace, &Workspace::filesChanged, this, [this] {
        m_cache.clear();
        m_wanted.clear();
        emit ready();
    });
}

std::optional<ImageThumbnails::Thumbnail> ImageThumbnails::find(std::string_view name) {
    const QByteArray key = QByteArray::fromStdString(asciiLower(name));
    if (const Thumbnail* cached = m_cache.object(key))
        return *cached;
    m_wanted.removeOne(key);
    m_wanted.append(key);
    decodeNext();
    return std::nullopt;
}

void ImageThumbnails::decodeNext() {
    if (m_decoding || m_wanted.isEmpty())
        return;
    m_decoding = true;
    const QByteArray key = m_wanted.takeLast();
    const auto files = m_workspace.game()->files();
    m_workspace.tasks().run(
        {}, this,
        [files, key](const Progress&) {
            const auto loaded = loadImage(*files, key.toStdString());
            return loaded ? shrunk(loaded->image) : Thumbnail{};
        },
        [this, files, key](Thumbnail thumbnail) {
            m_decoding = false;
            if (files == m_workspace.game()->files()) {
                m_cache.insert(key, new Thumbnail{std::move(thumbnail)});
                m_wanted.removeOne(key);
            }
            decodeNext();
            emit ready();
        });
}

}  // namespace lacquer
