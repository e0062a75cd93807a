#pragma once

#include "widgets/browser/ThumbnailPainter.h"

#include <QCache>
#include <QPixmap>

#include <deque>
#include <set>

namespace lacquer {

/// Rendered pictures of the game's materials, made when they are first asked for, the latest wishes first.
class MaterialThumbnails : public QObject {
    Q_OBJECT

public:
    MaterialThumbnails(Workspace& workspace, QObject* parent);

    /// `stamp` stands for the definition's text. While a newer picture is being made, the older one is given; while
    /// there is none, a null one.
    /// `game` makes the game that has the material, if that is not the open one.
    QPixmap find(const std::string& name, std::size_t stamp, const std::function<GamePointer()>& game = {});

signals:
    void ready();

private:
    struct Picture {
        QPixmap pixmap;
        std::size_t stamp = 0;
    };
    struct Wish {
        std::string name;
        std::size_t stamp = 0;
        std::function<GamePointer()> game;
    };

    void paintNext();

    Workspace& m_workspace;
    ThumbnailPainter m_painter;
    QCache<QByteArray, Picture> m_pictures{qsizetype{64} << 20U};
    std::deque<Wish> m_wishes;
    std::set<std::string> m_painting;
    /// How many wishes at the front came in the current repaint, so that a screenful fills from the top.
    std::size_t m_freshWishes = 0;
    std::size_t m_fileSystems = 0;
};

}  // namespace lacquer
