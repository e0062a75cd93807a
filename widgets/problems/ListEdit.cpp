#include "widgets/problems/ListEdit.h"

#include "core/game/DiskFile.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"

#include <QDir>
#include <QFile>

namespace lacquer {

ListEdit::ListEdit(Workspace& workspace, QString path, Content before, Content after, const QString& label)
    : QUndoCommand{label}, m_workspace{workspace}, m_path{std::move(path)}, m_before{std::move(before)},
      m_after{std::move(after)} {}

void ListEdit::replace(const Content& expected, const Content& bytes) {
    const QString shown = QDir::toNativeSeparators(m_path);
    const Result<std::string> current = readDiskFile(m_path, limits::scriptBytes);
    if (expected ? !current || *current != *expected : QFile::exists(m_path)) {
        m_workspace.notify(Severity::Warning, tr("Another program changed %1, so it is left as it is.").arg(shown));
        setObsolete(true);
    } else if (!bytes) {
        setObsolete(!QFile::remove(m_path));
        if (isObsolete())
            m_workspace.notify(Severity::Error, tr("%1 cannot be removed.").arg(shown));
    } else if (const Result<> written = writeDiskFile(m_path, *bytes); !written) {
        m_workspace.notify(Severity::Error, translated(written.failure().message));
        setObsolete(true);
    } else {
        m_workspace.notify(Severity::Hint, tr("Saved %1").arg(shown));
    }
    m_workspace.reload();
}

}  // namespace lacquer
