#pragma once

#include "core/jobs/sets/SetPlan.h"

#include <QAbstractTableModel>

namespace lacquer {

class MaterialThumbnails;
class Workspace;

/// The materials that are proposed for a folder of images, as the user changes them.
class SetModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, Kind, Remark, ColumnCount };
    static constexpr int pictureSide = 48;

    SetModel(Workspace& workspace, std::vector<Proposal> proposals, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    /// What the materials' names start with.
    void setFolder(const QString& folder);
    /// Null is no script.
    void setRecipe(const QList<int>& rows, const Recipe* recipe);
    void setWanted(const QList<int>& rows, bool wanted);
    /// The rows are in ascending order.
    void joinAsFrames(const QList<int>& rows);
    void separate(const QList<int>& rows);

    const Proposal& proposalAt(int row) const { return rowAt(row).proposal; }
    const Recipe* recipeAt(int row) const { return rowAt(row).placed.recipe; }
    /// Those that are ticked.
    std::vector<PlacedMaterial> materials() const;
    /// The first that keeps them from being written, with its material's name. Empty if there is none.
    QString problem() const;
    MaterialThumbnails& thumbnails() const { return *m_thumbnails; }

signals:
    void planChanged();

private:
    struct Row {
        Proposal proposal;
        bool isWanted = true;
        /// The user has picked the recipe.
        bool isChosen = false;
        PlacedMaterial placed;
        bool hasScript = false;
        Message problem;
    };

    const Row& rowAt(int row) const { return m_rows[static_cast<std::size_t>(row)]; }
    Row& rowAt(int row) { return m_rows[static_cast<std::size_t>(row)]; }
    void placeAll();
    void refresh();
    void replaceRows(const QList<int>& rows, const std::vector<Proposal>& proposals);
    QString remarkOf(const Row& row) const;
    QPixmap pictureOf(const Row& row) const;

    Workspace& m_workspace;
    MaterialThumbnails* m_thumbnails;
    std::string m_folder;
    std::vector<Row> m_rows;
};

}  // namespace lacquer
