#pragma once

#include "widgets/browser/MaterialSearch.h"
#include "widgets/browser/MaterialThumbnails.h"
#include "widgets/model/Tasks.h"

#include <QAbstractListModel>
#include <QTimer>

namespace lacquer {

/// The materials that answer a search. It follows edits in the background.
class MaterialListModel : public QAbstractListModel {
    Q_OBJECT

public:
    MaterialListModel(Workspace& workspace, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

    const FoundMaterial& entryAt(int row) const { return (*m_rows)[static_cast<std::size_t>(row)]; }
    QModelIndex indexOf(std::string_view name) const;
    QPixmap pictureOf(const FoundMaterial& entry) const;
    MaterialThumbnails& thumbnails() const { return *m_thumbnails; }
    /// Whether the rows are still those of another query or game.
    bool isBehind() const { return m_isBehind; }

    void setQuery(const QString& query);

signals:
    void searched();
    /// The rows have caught up with the query. It follows `searched`.
    void answered();

private:
    void search();
    void show(GamePointer game, std::vector<FoundMaterial> rows);
    bool isRowBroken(const FoundMaterial& entry) const;
    QList<QIcon> badgesOf(const FoundMaterial& entry) const;
    QString toolTipOf(const FoundMaterial& entry) const;

    Workspace& m_workspace;
    MaterialThumbnails* m_thumbnails;
    /// These two are those of the rows.
    GamePointer m_game;
    QString m_answeredQuery;
    std::shared_ptr<const std::vector<FoundMaterial>> m_rows = std::make_shared<std::vector<FoundMaterial>>();
    /// Of those that have been on show.
    mutable std::map<const DefinitionOutline*, bool> m_broken;
    QString m_query;
    QTimer m_delay;
    Task m_searching;
    bool m_isBehind = true;
};

}  // namespace lacquer
