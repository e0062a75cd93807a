#pragma once

#include "widgets/browser/MaterialCatalog.h"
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

    /// Never null.
    const CatalogPointer& catalog() const { return m_catalog; }
    const CatalogEntry& entryAt(int row) const { return *m_rows[static_cast<std::size_t>(row)]; }
    QModelIndex indexOf(std::string_view name) const;
    QPixmap pictureOf(const CatalogEntry& entry) const;
    MaterialThumbnails& thumbnails() const { return *m_thumbnails; }
    /// Whether the open game's first catalog is yet to come.
    bool isLoading() const { return m_loading; }

    void setQuery(const QString& query);

signals:
    void searched();

private:
    void rebuild();
    void search(CatalogPointer catalog);
    QString toolTipOf(const CatalogEntry& entry) const;

    Workspace& m_workspace;
    MaterialThumbnails* m_thumbnails;
    CatalogPointer m_catalog;
    std::vector<const CatalogEntry*> m_rows;
    QString m_query;
    QTimer m_delay;
    Task m_building;
    bool m_loading = true;
};

}  // namespace lacquer
