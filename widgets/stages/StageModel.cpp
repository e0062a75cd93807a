#include "widgets/stages/StageModel.h"

#include "core/host/DiskFile.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"

namespace lacquer {

StageModel::StageModel(Workspace& workspace, QObject* parent) : QAbstractItemModel{parent}, m_workspace{workspace} {}

void StageModel::refresh() {
    const Selection& selection = m_workspace.selection();
    const auto& compiled = m_workspace.material();
    std::vector<StageSummary> stages =
        compiled ? summarizeStages(selection.definition, *compiled) : std::vector<StageSummary>{};
    const bool sameRows = m_name.has_value() == (compiled != nullptr) && stages.size() == m_stages.size();
    if (!sameRows)
        beginResetModel();
    m_name = compiled ? std::optional{toQString(selection.name())} : std::nullopt;
    m_scripted = selection.definition.has_value();
    m_stages = std::move(stages);
    if (!sameRows) {
        endResetModel();
        return;
    }
    if (m_name)
        emit dataChanged(indexOfStage(-1), indexOfStage(-1));
    if (!m_stages.empty())
        emit dataChanged(indexOfStage(0), indexOfStage(static_cast<int>(m_stages.size()) - 1, Shown));
}

QModelIndex StageModel::indexOfStage(int stage, int column) const {
    return stage < 0 ? index(0, column, {}) : index(stage, column, index(0, Name, {}));
}

const StageSummary* StageModel::summaryAt(const QModelIndex& index) const {
    return index.isValid() && stageOf(index) >= 0 ? &m_stages[static_cast<std::size_t>(index.row())] : nullptr;
}

QModelIndex StageModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr{parent.isValid() ? 1U : 0U})
                                         : QModelIndex{};
}

QModelIndex StageModel::parent(const QModelIndex& child) const {
    return child.isValid() && stageOf(child) >= 0 ? indexOfStage(-1) : QModelIndex{};
}

int StageModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid())
        return m_name ? 1 : 0;
    return stageOf(parent) < 0 && parent.column() == Name ? static_cast<int>(m_stages.size()) : 0;
}

QVariant StageModel::data(const QModelIndex& index, int role) const {
    if (const int stage = stageOf(index); index.isValid() && stage >= 0)
        return index.column() == Name ? stageData(stage, role) : tickData(stage, index.column(), role);
    if (!index.isValid() || index.column() != Name)
        return {};
    if (role == Qt::DisplayRole)
        return *m_name;
    if (role == Qt::ToolTipRole)
        return plainToolTip(m_scripted ? *m_name
                                       : tr("%1 has no script, so the game makes up these stages.").arg(*m_name));
    return role == DetailRole && !m_scripted ? tr("no script") : QVariant{};
}

QVariant StageModel::stageData(int stage, int role) const {
    const StageSummary& summary = m_stages[static_cast<std::size_t>(stage)];
    switch (role) {
    case Qt::DisplayRole:
        return titleOf(summary);
    case DetailRole:
        return detailOf(summary);
    case DimmedRole:
        return !summary.drawn || !m_workspace.stageVisibility().shows(stage);
    case Qt::AccessibleTextRole:
        return tr("Stage %1: %2, %3").arg(QString::number(stage + 1), titleOf(summary), detailOf(summary));
    case Qt::ToolTipRole: {
        QStringList lines{summary.image.empty() ? titleOf(summary) : toQString(summary.image), detailOf(summary)};
        if (summary.problem)
            lines << translated(summary.problem->message);
        return plainToolTip(lines.join(u'\n'));
    }
    default:
        return {};
    }
}

QVariant StageModel::tickData(int stage, int column, int role) const {
    const StageVisibility& visibility = m_workspace.stageVisibility();
    if (role == Qt::CheckStateRole) {
        const bool on = column == Shown ? !visibility.hidden.contains(stage)
                                        : stage == (column == Solo ? visibility.solo : visibility.upTo);
        return on ? Qt::Checked : Qt::Unchecked;
    }
    if (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole)
        return {};
    if (column == Shown)
        return tr("Show this stage in the preview (H)");
    return column == Solo ? tr("Show only this stage (S)") : tr("Show the stages up to here (U)");
}

bool StageModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable))
        return false;
    const bool on = value.toInt() == Qt::Checked;
    const int stage = stageOf(index);
    StageVisibility visibility = m_workspace.stageVisibility();
    if (index.column() != Shown) {
        visibility.solo = on && index.column() == Solo ? stage : -1;
        visibility.upTo = on && index.column() == UpTo ? stage : -1;
    } else if (on) {
        visibility.hidden.erase(stage);
    } else {
        visibility.hidden.insert(stage);
    }
    m_workspace.setStageVisibility(visibility);
    return true;
}

Qt::ItemFlags StageModel::flags(const QModelIndex& index) const {
    const bool isTick = summaryAt(index) != nullptr && index.column() != Name;
    return QAbstractItemModel::flags(index) | (isTick ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
}

QString StageModel::titleOf(const StageSummary& stage) {
    switch (stage.picture) {
    case StageSummary::Picture::None:
        return tr("No image");
    case StageSummary::Picture::Lightmap:
        return tr("Lightmap");
    case StageSummary::Picture::White:
        return tr("White");
    default:
        break;
    }
    const std::string_view path = withoutExtension(stage.image);
    return path.empty() ? tr("Built-in image") : toQString(path.substr(path.find_last_of("/\\") + 1));
}

QString StageModel::detailOf(const StageSummary& stage) {
    const BlendPreset* preset = findBlendPreset(stage.blend);
    QStringList parts{preset != nullptr ? translated(preset->title) : tr("Custom blend")};
    if (!stage.drawn)
        parts = {tr("Not drawn")};
    if (stage.frames > 1)
        parts << tr("%n frames", nullptr, stage.frames);
    for (const std::string& trait : stage.traits)
        parts << toQString(trait);
    return parts.join(QStringLiteral(" \u00b7 "));
}

}  // namespace lacquer
