#include "widgets/browser/MaterialThumbnails.h"

#include "widgets/common/Theme.h"
#include "widgets/model/Workspace.h"

#include <QGuiApplication>
#include <QPainter>
#include <QTimer>

namespace lacquer {
namespace {

constexpr int thumbnailSide = 96;
/// Rows that were scrolled past long ago are forgotten. Those still in view are asked for again with each repaint.
constexpr std::size_t mostWishes = 40;

QPixmap blankThumbnail(int side) {
    QPixmap pixmap{side, side};
    pixmap.fill(QColor{128, 128, 128, 36});
    QPainter painter{&pixmap};
    themeIcon("eye-off", Tone::Quiet).paint(&painter, pixmap.rect().adjusted(side / 4, side / 4, -side / 4, -side / 4));
    return pixmap;
}

}  // namespace

MaterialThumbnails::MaterialThumbnails(Workspace& workspace, QObject* parent)
    : QObject{parent}, m_workspace{workspace}, m_painter{workspace} {
    connect(&workspace, &Workspace::filesChanged, this, [this] {
        ++m_fileSystems;
        m_wishes.clear();
        emit ready();
    });
    connect(&workspace, &Workspace::gameOpened, this, [this] { m_pictures.clear(); });
}

QPixmap MaterialThumbnails::find(const std::string& name, std::size_t stamp, const std::function<GamePointer()>& game) {
    stamp += m_fileSystems << 8U;
    const Picture* picture = m_pictures.object(QByteArray::fromStdString(name));
    if ((picture == nullptr || picture->stamp != stamp) && !m_painting.contains(name)) {
        if (m_freshWishes == 0)
            QTimer::singleShot(0, this, &MaterialThumbnails::paintNext);
        std::erase_if(m_wishes, [&](const Wish& wish) { return wish.name == name; });
        m_wishes.insert(m_wishes.begin() + static_cast<std::ptrdiff_t>(std::min(m_freshWishes++, m_wishes.size())),
                        {name, stamp, game});
        m_wishes.resize(std::min(m_wishes.size(), mostWishes));
    }
    return picture != nullptr ? picture->pixmap : QPixmap{};
}

void MaterialThumbnails::paintNext() {
    m_freshWishes = 0;
    // One loads while the other is drawn.
    while (m_painting.size() < 2 && !m_wishes.empty()) {
        const Wish wish = m_wishes.front();
        m_wishes.pop_front();
        m_painting.insert(wish.name);
        const int side = qRound(thumbnailSide * qGuiApp->devicePixelRatio());
        m_painter.paint(
            wish.game ? wish.game() : m_workspace.game(), wish.name, side, this,
            [this, wish, side](const QImage& image) {
                m_painting.erase(wish.name);
                m_pictures.insert(
                    QByteArray::fromStdString(wish.name),
                    new Picture{image.isNull() ? blankThumbnail(side) : QPixmap::fromImage(image), wish.stamp},
                    qsizetype{4} * side * side);
                paintNext();
                emit ready();
            });
    }
}

}  // namespace lacquer
