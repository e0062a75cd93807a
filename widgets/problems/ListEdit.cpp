#include "widgets/problems/ListEdit.h"

#include "core/game/DiskFile.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"

#include <QDir>

namespace lacquer {

ListEdit::ListEdit(Workspace& workspace, QString path, std::string before, std::string after, const QString& label)
    : QUndoCommand{label}, m_workspace{workspace}, m_path{std::move(path)}, m_before{std::move(before)},
      m_after{std::move(after)} {}

void ListEdit::replace(const std::string& expected, const std::string& bytes) {
    const QString shown = QDir::toNativeSeparators(m_path);
    const Result<std::string> current = readDiskFile(m_path, limits::scriptBytes);
    if (!current || *current != expected) {
        m_workspace.notify(Severity::Warning, tr("%1 has changed since, so it is left as it is.").arg(shown));
        setObsolete(true);
    } else if (const Result<> written = writeDiskFile(m_path, bytes); !written) {
        m_workspace.notify(Severity::Error, translated(written.failure().message));
        setObsolete(true);
    } else {
        m_workspace.notify(Severity::Hint, tr("Saved %1.").arg(shown));
    }
    m_workspace.reload();
}

}  // namespace lacquer
