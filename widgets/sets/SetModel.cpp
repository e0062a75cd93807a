#include "widgets/sets/SetModel.h"

#include "core/host/DiskFile.h"
#include "widgets/browser/MaterialThumbnails.h"
#include "widgets/common/Theme.h"
#include "widgets/files/ModFolder.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/sets/ImageFiles.h"

#include <QIcon>

#include <algorithm>
#include <ranges>

namespace lacquer {

SetModel::SetModel(Workspace& workspace, std::vector<Proposal> proposals, QObject* parent)
    : QAbstractTableModel{parent}, m_workspace{workspace}, m_thumbnails{new MaterialThumbnails{workspace, this}} {
    for (Proposal& proposal : proposals)
        m_rows.push_back({std::move(proposal)});
    placeAll();
}

int SetModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int SetModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant SetModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == Name ? tr("Material") : section == Kind ? tr("Kind") : tr("Made Of");
}

Qt::ItemFlags SetModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags usual = QAbstractTableModel::flags(index);
    return index.column() == Name ? usual | Qt::ItemIsEditable | Qt::ItemIsUserCheckable : usual;
}

QVariant SetModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Row& row = rowAt(index.row());
    const Recipe* recipe = row.placed.recipe;
    if (role == Qt::ForegroundRole && !row.problem.empty())
        return themeColor(Tone::Warning);
    if (role == Qt::ForegroundRole &&
        (!row.isWanted || index.column() == Remark || (index.column() == Kind && recipe == nullptr)))
        return themeColor(Tone::Quiet);
    if (index.column() == Name && (role == Qt::DisplayRole || role == Qt::EditRole))
        return toQString(row.proposal.name);
    if (index.column() == Name && role == Qt::CheckStateRole)
        return row.isWanted ? Qt::Checked : Qt::Unchecked;
    if (index.column() == Name && role == Qt::DecorationRole)
        return QIcon{pictureOf(row)};
    if (index.column() == Kind && role == Qt::DisplayRole)
        return recipe != nullptr ? translated(recipe->title) : row.hasScript ? tr("Has a Script") : tr("No Script");
    if (index.column() == Kind && role == Qt::ToolTipRole && recipe != nullptr)
        return translated(recipe->description);
    if (index.column() == Remark && (role == Qt::DisplayRole || role == Qt::ToolTipRole))
        return role == Qt::DisplayRole ? remarkOf(row) : plainToolTip(remarkOf(row));
    return {};
}

QString SetModel::remarkOf(const Row& row) const {
    if (!row.problem.empty())
        return translated(row.problem);
    QStringList lines{partsInWords(row.proposal)};
    const std::size_t mostFrames = traitsOf(m_workspace.game()->dialect()).mostFrames;
    if (!row.proposal.isSkyBox && row.proposal.pictures.size() > mostFrames)
        lines << tr("The game takes %1 frames, so some are skipped.").arg(mostFrames);
    return (lines + conversionsInWords(row.placed).mid(0, 1)).join(u'\n');
}

QPixmap SetModel::pictureOf(const Row& row) const {
    const Dialect dialect = m_workspace.game()->dialect();
    std::string key{row.placed.recipe != nullptr ? row.placed.recipe->id : ""};
    for (const PlacedImage& image : row.placed.images)
        key += image.stamp;
    PlacedMaterial shown = row.placed;
    // A name that is being typed may be no name at all.
    shown.name = "textures/" + std::to_string(std::hash<std::string>{}(row.proposal.pictures.front().image->file.name));
    shown.recipe = shown.recipe != nullptr ? shown.recipe : row.proposal.recipe;
    shown.recipe = shown.recipe != nullptr ? shown.recipe : recipeNamed("lightmapped");
    QPixmap picture = m_thumbnails->find(shown.name, std::hash<std::string>{}(key),
                                         [shown, dialect] { return previewGameOf(shown, dialect); });
    if (picture.isNull()) {
        picture = QPixmap{pictureSide, pictureSide};
        picture.fill(Qt::transparent);
    }
    return picture;
}

bool SetModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (index.column() != Name || (role != Qt::EditRole && role != Qt::CheckStateRole))
        return false;
    Row& row = rowAt(index.row());
    if (role == Qt::CheckStateRole)
        row.isWanted = value.toInt() == Qt::Checked;
    else
        row.proposal.name = value.toString().trimmed().replace(u'\\', u'/').toStdString();
    refresh();
    return true;
}

void SetModel::setFolder(const QString& folder) {
    m_folder = folder.trimmed().replace(u'\\', u'/').toStdString();
    refresh();
}

void SetModel::setRecipe(const QList<int>& rows, const Recipe* recipe) {
    for (const int row : rows) {
        rowAt(row).proposal.recipe = recipe;
        rowAt(row).isChosen = true;
    }
    refresh();
}

void SetModel::setWanted(const QList<int>& rows, bool wanted) {
    for (const int row : rows)
        rowAt(row).isWanted = wanted;
    refresh();
}

void SetModel::joinAsFrames(const QList<int>& rows) {
    std::vector<Proposal> frames;
    for (const int row : rows)
        frames.push_back(proposalAt(row));
    replaceRows(rows, {joinedAsFrames(frames, m_workspace.game()->dialect())});
}

void SetModel::separate(const QList<int>& rows) {
    std::vector<Proposal> singles;
    QList<int> several = rows;
    several.removeIf([this](int row) { return proposalAt(row).pictures.size() == 1; });
    for (const int row : several)
        std::ranges::move(separated(proposalAt(row), m_workspace.game()->dialect()), std::back_inserter(singles));
    replaceRows(several, singles);
}

void SetModel::replaceRows(const QList<int>& rows, const std::vector<Proposal>& proposals) {
    beginResetModel();
    for (const int row : rows | std::views::reverse)
        m_rows.erase(m_rows.begin() + row);
    for (std::size_t i = 0; i < proposals.size(); ++i)
        m_rows.insert(m_rows.begin() + rows.front() + static_cast<std::ptrdiff_t>(i), {proposals[i]});
    placeAll();
    endResetModel();
    emit planChanged();
}

void SetModel::placeAll() {
    const Game& game = *m_workspace.game();
    for (Row& row : m_rows) {
        const std::string name = pathBelow(m_folder, row.proposal.name);
        Proposal proposal = row.proposal;
        row.hasScript = !game.definitionsOf(name).empty();
        if (row.hasScript && !row.isChosen)
            proposal.recipe = nullptr;
        row.placed = place(proposal, name, game);
    }
    const std::vector<Message> problems =
        problemsOfSet(materials(), game, workingFolderOf(*m_workspace.savedGame()).toStdString());
    auto problem = problems.begin();
    for (Row& row : m_rows)
        row.problem = row.isWanted ? *problem++ : Message{};
}

void SetModel::refresh() {
    placeAll();
    emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    emit planChanged();
}

std::vector<PlacedMaterial> SetModel::materials() const {
    std::vector<PlacedMaterial> wanted;
    for (const Row& row : m_rows) {
        if (row.isWanted)
            wanted.push_back(row.placed);
    }
    return wanted;
}

QString SetModel::problem() const {
    const auto found = std::ranges::find_if(m_rows, [](const Row& row) { return !row.problem.empty(); });
    return found == m_rows.end() ? QString{}
                                 : toQString(found->proposal.name) + QStringLiteral(": ") + translated(found->problem);
}

}  // namespace lacquer
