#include "core/game/pack/BaseGame.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace lacquer {
namespace {

bool isStockArchive(const QString& container) {
    static const QRegularExpression stock{
        QStringLiteral(R"(/((mp|sp)?[-_]?pak\d|assets\d|zUrT4|wop_\d|data-\d|xonotic-\d)[^/]*\.pk3$)"),
        QRegularExpression::CaseInsensitiveOption};
    return stock.match(container).hasMatch();
}

/// The index of the game folder that the pk3 or folder belongs to.
qsizetype rootHolding(const QStringList& roots, const QString& container) {
    const qsizetype itself = roots.lastIndexOf(container);
    return itself >= 0 ? itself : roots.lastIndexOf(QFileInfo{container}.path());
}

}  // namespace

BaseGame::BaseGame(const FileSystem& files, const GameFile& level) : m_files{files} {
    for (const GameFile* copy : files.copiesOf(level.path)) {
        if (copy->packed && copy->container != level.container && !isStockArchive(copy->container))
            m_earlierPacks << copy->container;
    }
    const qsizetype levelRoot = rootHolding(files.roots(), level.container);
    for (const QString& container : files.containers()) {
        const bool isBase =
            levelRoot > 0 ? rootHolding(files.roots(), container) < levelRoot : isStockArchive(container);
        if (isBase && !m_earlierPacks.contains(container))
            m_containers.prepend(container);
    }
    m_places = levelRoot > 0 ? files.roots().first(levelRoot) : m_containers;
}

const GameFile* BaseGame::find(std::string_view path) const {
    const std::vector<const GameFile*> copies = m_files.copiesOf(path);
    const auto found = std::ranges::find_if(copies, [this](const GameFile* copy) { return has(*copy); });
    return found == copies.end() ? nullptr : *found;
}

const GameFile* BaseGame::findImage(std::string_view name) const {
    for (const GameFile* candidate : m_files.imageCandidates(name)) {
        if (const GameFile* file = find(candidate->path))
            return file;
    }
    return nullptr;
}

}  // namespace lacquer
