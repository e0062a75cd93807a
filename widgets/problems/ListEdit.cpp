#include "widgets/problems/ListEdit.h"

#include "core/game/DiskFile.h"
#include "core/game/changes/ChangeWriter.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"

#include <QDir>

namespace lacquer {

ListEdit::ListEdit(Workspace& workspace, QString path, Content before, Content after, const QString& label)
    : QUndoCommand{label}, m_workspace{workspace}, m_path{std::move(path)}, m_before{std::move(before)},
      m_after{std::move(after)} {}

void ListEdit::replace(const Content& expected, const Content& bytes) {
    const Result<> written = writeChanges({.files = {{pathOf(m_path), bytes, unchangedSince(expected)}}});
    setObsolete(!written);
    if (!written)
        m_workspace.notify(Severity::Warning, translated(written.failure().message));
    else if (bytes)
        m_workspace.notify(Severity::Hint, tr("Saved %1").arg(QDir::toNativeSeparators(m_path)));
    m_workspace.reload();
}

}  // namespace lacquer
