#include "widgets/browser/MaterialListModel.h"

#include "core/host/DiskFile.h"
#include "widgets/common/Theme.h"
#include "widgets/common/TwoLineDelegate.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"

#include <QFileInfo>

namespace lacquer {
namespace {

QList<QIcon> badgesOf(const CatalogEntry& entry) {
    QList<QIcon> badges;
    if (entry.packed)
        badges << themeIcon("packed", Tone::Quiet);
    if (!entry.definition)
        badges << themeIcon("image", Tone::Quiet);
    if (entry.definitionCount > 1)
        badges << themeIcon("overridden", Tone::Warning);
    if (entry.broken)
        badges << themeIcon("error", Tone::Error);
    return badges;
}

}  // namespace

MaterialListModel::MaterialListModel(Workspace& workspace, QObject* parent)
    : QAbstractListModel{parent}, m_workspace{workspace}, m_thumbnails{new MaterialThumbnails{workspace, this}},
      m_catalog{std::make_shared<MaterialCatalog>()} {
    m_delay.setSingleShot(true);
    // The list and its pictures wait for a pause in the typing, so that the viewport has the processor.
    m_delay.setInterval(700);
    connect(&m_delay, &QTimer::timeout, this, &MaterialListModel::rebuild);
    connect(&workspace, &Workspace::gameChanged, &m_delay, qOverload<>(&QTimer::start));
    connect(&workspace, &Workspace::gameOpened, this, [this] {
        m_loading = true;
        search(std::make_shared<MaterialCatalog>());
        rebuild();
    });
    connect(&workspace, &Workspace::usageIndexChanged, this, [this] { search(m_catalog); });
}

void MaterialListModel::rebuild() {
    m_delay.stop();
    m_building.cancel();
    const CatalogPointer previous = m_catalog->game ? m_catalog : nullptr;
    m_building = m_workspace.tasks().run(
        {}, this,
        [game = m_workspace.game(), previous](const Progress& progress) {
            return buildCatalog(game, previous, progress);
        },
        [this](CatalogPointer catalog) {
            m_loading = false;
            search(std::move(catalog));
        });
}

void MaterialListModel::setQuery(const QString& query) {
    m_query = query;
    search(m_catalog);
}

void MaterialListModel::search(CatalogPointer catalog) {
    auto rows = searchCatalog(*catalog, m_query, m_workspace.usageIndex().get());
    const bool sameNames = std::ranges::equal(rows, m_rows, {}, &CatalogEntry::name, &CatalogEntry::name);
    if (!sameNames)
        beginResetModel();
    m_rows = std::move(rows);
    m_catalog = std::move(catalog);
    if (!sameNames)
        endResetModel();
    else if (!m_rows.empty())
        emit dataChanged(index(0), index(rowCount() - 1));
    emit searched();
}

int MaterialListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QModelIndex MaterialListModel::indexOf(std::string_view name) const {
    const auto found = std::ranges::find_if(
        m_rows, [name](const CatalogEntry* entry) { return equalsIgnoringCase(entry->name, name); });
    return index(static_cast<int>(found - m_rows.begin()));
}

QPixmap MaterialListModel::pictureOf(const CatalogEntry& entry) const {
    return m_thumbnails->find(entry.name, entry.facts != nullptr ? entry.facts->stamp : 0);
}

QVariant MaterialListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const CatalogEntry& entry = entryAt(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return toQString(entry.name).section(u'/', -1);
    case TwoLineDelegate::secondLineRole:
        return entry.name.find('/') == std::string::npos ? QString{} : toQString(entry.name).section(u'/', 0, -2);
    case Qt::AccessibleTextRole:
        return toQString(entry.name);
    case Qt::DecorationRole:
        return pictureOf(entry);
    case TwoLineDelegate::badgesRole:
        return QVariant::fromValue(badgesOf(entry));
    case Qt::ToolTipRole:
        return plainToolTip(toolTipOf(entry));
    case Qt::AccessibleDescriptionRole:
        return toolTipOf(entry);
    default:
        return {};
    }
}

QString MaterialListModel::toolTipOf(const CatalogEntry& entry) const {
    QStringList lines{toQString(entry.name)};
    if (!entry.definition)
        return (lines << tr("An image without a script.")).join(u'\n');
    const GameFile& file = entry.definition->source->file();
    lines << tr("%1, line %2").arg(toQString(file.path), QString::number(entry.definition->line()));
    if (entry.packed)
        lines << tr("Packed in %1.").arg(toQString(fileNameOf(file.container)));
    if (entry.definitionCount > 1)
        lines << tr("Defined %n times; this one overrides the rest.", nullptr, entry.definitionCount);
    if (entry.broken)
        lines << tr("Broken: the game cannot use it.");
    return lines.join(u'\n');
}

}  // namespace lacquer
