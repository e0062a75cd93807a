#pragma once

#include <QCache>
#include <QImage>
#include <QObject>

#include <optional>
#include <string>

namespace lacquer {

class Workspace;

/// Small copies of the game's images, decoded in the background, the one asked for last first.
class ImageThumbnails : public QObject {
    Q_OBJECT

public:
    static constexpr int side = 128;

    struct Thumbnail {
        /// At most `side` pixels a side, with alpha. Null if the image is missing or damaged.
        QImage image;
        QSize fullSize;
        bool hasAlpha = false;
    };

    explicit ImageThumbnails(Workspace& workspace, QObject* parent = nullptr);

    /// By an image's name as written. Gives nothing while it is being decoded; `ready` follows.
    std::optional<Thumbnail> find(std::string_view name);

signals:
    /// A thumbnail arrived, or all were dropped because files changed: ask again.
    void ready();

private:
    void decodeNext();

    Workspace& m_workspace;
    QCache<QByteArray, Thumbnail> m_cache{1500};
    QList<QByteArray> m_wanted;
    bool m_decoding = false;
};

}  // namespace lacquer
