#include "widgets/browser/MaterialListModel.h"

#include "core/host/DiskFile.h"
#include "widgets/common/Theme.h"
#include "widgets/common/TwoLineDelegate.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"

#include <QFileInfo>

namespace lacquer {
MaterialListModel::MaterialListModel(Workspace& workspace, QObject* parent)
    : QAbstractListModel{parent}, m_workspace{workspace}, m_thumbnails{new MaterialThumbnails{workspace, this}},
      m_game{workspace.game()} {
    m_delay.setSingleShot(true);
    // The list and its pictures wait for a pause in the typing, so that the viewport has the processor.
    m_delay.setInterval(700);
    connect(&m_delay, &QTimer::timeout, this, &MaterialListModel::search);
    connect(&workspace, &Workspace::gameChanged, &m_delay, qOverload<>(&QTimer::start));
    connect(&workspace, &Workspace::gameOpened, this, [this] {
        m_isBehind = true;
        m_answeredQuery.clear();
        show(m_workspace.game(), {});
        search();
    });
    connect(&workspace, &Workspace::usageIndexChanged, this, [this] {
        if (!m_query.isEmpty())
            search();
    });
}

void MaterialListModel::setQuery(const QString& query) {
    m_query = query;
    m_isBehind = true;
    search();
}

void MaterialListModel::search() {
    m_delay.stop();
    m_searching.cancel();
    const GamePointer game = m_workspace.game();
    const bool narrows = game == m_game && narrowsSearch(*game, m_query, m_answeredQuery);
    m_searching = m_workspace.tasks().run(
        {}, this,
        [game, query = m_query, usage = m_workspace.usageIndex(),
         earlier = narrows ? m_rows : nullptr](const Progress& progress) {
            return earlier ? searchAmong(*earlier, *game, query, usage.get(), progress)
                           : searchMaterials(*game, query, usage.get(), progress);
        },
        [this, game, query = m_query](std::vector<FoundMaterial> rows) {
            m_answeredQuery = query;
            const bool answersAnew = std::exchange(m_isBehind, false);
            show(game, std::move(rows));
            if (answersAnew)
                emit answered();
        });
}

void MaterialListModel::show(GamePointer game, std::vector<FoundMaterial> rows) {
    const bool sameNames = std::ranges::equal(rows, *m_rows, [](const FoundMaterial& a, const FoundMaterial& b) {
        return (a.name.data() == b.name.data() && a.name.size() == b.name.size()) || a.name == b.name;
    });
    if (!sameNames)
        beginResetModel();
    m_rows = std::make_shared<const std::vector<FoundMaterial>>(std::move(rows));
    m_game = std::move(game);
    m_broken.clear();
    if (!sameNames)
        endResetModel();
    else if (!m_rows->empty())
        emit dataChanged(index(0), index(rowCount() - 1));
    emit searched();
}

bool MaterialListModel::isRowBroken(const FoundMaterial& entry) const {
    if (!entry.definition)
        return false;
    const auto [known, isNew] = m_broken.try_emplace(&entry.definition->outline());
    return known->second = isNew ? isBroken(*m_game, *entry.definition) : known->second;
}

QList<QIcon> MaterialListModel::badgesOf(const FoundMaterial& entry) const {
    QList<QIcon> badges;
    const GameFile* file =
        entry.definition ? &entry.definition->source->file() : m_game->files()->findImage(entry.name);
    if (file != nullptr && file->packed)
        badges << themeIcon("packed", Tone::Quiet);
    if (!entry.definition)
        badges << themeIcon("image", Tone::Quiet);
    if (m_game->isDefinedTwice(entry.name))
        badges << themeIcon("overridden", Tone::Warning);
    if (isRowBroken(entry))
        badges << themeIcon("error", Tone::Error);
    return badges;
}

int MaterialListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows->size());
}

QModelIndex MaterialListModel::indexOf(std::string_view name) const {
    const auto found = std::ranges::find_if(
        *m_rows, [name](const FoundMaterial& entry) { return equalsIgnoringCase(entry.name, name); });
    return index(static_cast<int>(found - m_rows->begin()));
}

QPixmap MaterialListModel::pictureOf(const FoundMaterial& entry) const {
    const std::optional<DefinitionRef>& definition = entry.definition;
    const std::size_t stamp =
        definition ? std::hash<std::string_view>{}(definition->outline().span.in(definition->source->text())) +
                         (definition->source->isSkipped() ? 1 : 0)
                   : 0;
    return m_thumbnails->find(std::string{entry.name}, stamp);
}

QVariant MaterialListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const FoundMaterial& entry = entryAt(index.row());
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

QString MaterialListModel::toolTipOf(const FoundMaterial& entry) const {
    QStringList lines{toQString(entry.name)};
    if (!entry.definition)
        return (lines << tr("An image without a script.")).join(u'\n');
    const GameFile& file = entry.definition->source->file();
    lines << tr("%1, line %2").arg(toQString(file.path), QString::number(entry.definition->line()));
    if (file.packed)
        lines << tr("Packed in %1.").arg(toQString(fileNameOf(file.container)));
    if (const auto count = static_cast<int>(m_game->countDefinitionsOf(entry.name)); count > 1)
        lines << tr("Defined %n times; this one overrides the rest.", nullptr, count);
    if (isRowBroken(entry))
        lines << tr("Broken: the game cannot use it.");
    return lines.join(u'\n');
}

}  // namespace lacquer
