#include "widgets/problems/ProblemListModel.h"

#include "core/host/DiskFile.h"
#include "widgets/common/Theme.h"
#include "widgets/common/TwoLineDelegate.h"
#include "widgets/model/Translate.h"

namespace lacquer {

void ProblemListModel::setProblems(std::vector<Problem> problems) {
    beginResetModel();
    m_problems = std::move(problems);
    endResetModel();
}

const Problem* ProblemListModel::problemAt(const QModelIndex& index) const {
    return index.isValid() ? &m_problems[static_cast<std::size_t>(index.row())] : nullptr;
}

int ProblemListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_problems.size());
}

QString ProblemListModel::placeOf(const Problem& problem) {
    QStringList parts{toQString(problem.diagnostic.material)};
    if (problem.file) {
        parts << toQString(fileNameOf(problem.file->path)) +
                     (problem.position.line > 0 ? u':' + QString::number(problem.position.line) : QString{});
    } else if (problem.source) {
        parts << toQString(problem.source->file().path).section(u'/', -1) + u':' +
                     QString::number(problem.source->lines().lineOf(problem.diagnostic.span.begin));
    }
    parts << toQString(problem.diagnostic.id);
    parts.removeAll({});
    return parts.join(u"  ·  ");
}

QVariant ProblemListModel::data(const QModelIndex& index, int role) const {
    const Problem* problem = problemAt(index);
    if (problem == nullptr)
        return {};
    const Diagnostic& diagnostic = problem->diagnostic;
    switch (role) {
    case Qt::DisplayRole:
        return translated(diagnostic.message);
    case Qt::DecorationRole:
        return severityIcon(diagnostic.severity);
    case TwoLineDelegate::secondLineRole:
    case Qt::AccessibleDescriptionRole:
        return placeOf(*problem);
    case TwoLineDelegate::badgesRole: {
        QList<QIcon> badges;
        if (problem->inUse)
            badges << themeIcon("level", Tone::Hint);
        if (problem->repair || !diagnostic.fixes.empty())
            badges << themeIcon("fix", Tone::Warning);
        return QVariant::fromValue(badges);
    }
    case Qt::ToolTipRole:
        return plainToolTip(translated(diagnostic.message) +
                            (problem->inUse ? u'\n' + tr("A level uses this.") : QString{}));
    default:
        return {};
    }
}

}  // namespace lacquer
