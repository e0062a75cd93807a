#include "widgets/problems/ListEdit.h"

#include "core/host/ChangeWriter.h"
#include "core/host/DiskFile.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"

#include <QDir>

namespace lacquer {

ListEdit::ListEdit(Workspace& workspace, std::string path, Content before, Content after, const QString& label)
    : QUndoCommand{label}, m_workspace{workspace}, m_path{std::move(path)}, m_before{std::move(before)},
      m_after{std::move(after)} {}

void ListEdit::replace(const Content& expected, const Content& bytes) {
    FileChange change{m_path, Removal{}, unchangedSince(expected)};
    if (bytes)
        change.content = *bytes;
    const Result<> written = writeChanges({.files = {change}});
    setObsolete(!written);
    if (!written)
        m_workspace.notify(Severity::Warning, translated(written.failure().message));
    else if (bytes)
        m_workspace.notify(Severity::Hint, tr("Saved %1").arg(QDir::toNativeSeparators(toQString(m_path))));
    m_workspace.reload();
}

}  // namespace lacquer
