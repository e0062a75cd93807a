#pragma once

#include "core/jobs/checks/Check.h"

#include <QAbstractListModel>

namespace lacquer {

/// Problems as rows of two lines: the message, then where it is. A problem without a source has no place.
class ProblemListModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    void setProblems(std::vector<Problem> problems);
    /// Null for an index that is not valid.
    const Problem* problemAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

    /// The material, file, line and id.
    static QString placeOf(const Problem& problem);

private:
    std::vector<Problem> m_problems;
};

}  // namespace lacquer
