#pragma once

#include "core/editing/stages/StageSummary.h"

#include <QAbstractItemModel>
#include <QCoreApplication>

namespace lacquer {

class Workspace;

/// The selected material as one row, with a row under it for each stage.
class StageModel : public QAbstractItemModel {
    Q_DECLARE_TR_FUNCTIONS(StageModel)

public:
    /// The last three are ticks for what the viewport draws.
    enum Column { Name, Solo, UpTo, Shown, ColumnCount };
    enum Role { DetailRole = Qt::UserRole, DimmedRole };

    StageModel(Workspace& workspace, QObject* parent);

    void refresh();
    /// -1 stands for the material's own row.
    QModelIndex indexOfStage(int stage, int column = Name) const;
    static int stageOf(const QModelIndex& index) { return index.internalId() == 0 ? -1 : index.row(); }
    /// Null for the material's own row.
    const StageSummary* summaryAt(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    QVariant stageData(int stage, int role) const;
    QVariant tickData(int stage, int column, int role) const;
    static QString titleOf(const StageSummary& stage);
    static QString detailOf(const StageSummary& stage);

    Workspace& m_workspace;
    std::optional<QString> m_name;
    bool m_scripted = false;
    std::vector<StageSummary> m_stages;
};

}  // namespace lacquer
