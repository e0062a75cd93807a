#pragma once

#include <QCoreApplication>
#include <QUndoCommand>

#include <optional>
#include <string>

namespace lacquer {

class Workspace;

/// An undo step that changes a file which is no document, such as shaderlist.txt, and so writes it at once. If the
/// file has been changed from outside or cannot be written, the step says so and leaves the history.
class ListEdit : public QUndoCommand {
    Q_DECLARE_TR_FUNCTIONS(lacquer::ListEdit)

public:
    /// Nothing stands for a file that does not exist.
    using Content = std::optional<std::string>;

    ListEdit(Workspace& workspace, std::string path, Content before, Content after, const QString& label);

    void undo() override { replace(m_after, m_before); }
    void redo() override { replace(m_before, m_after); }

private:
    void replace(const Content& expected, const Content& bytes);

    Workspace& m_workspace;
    std::string m_path;
    Content m_before;
    Content m_after;
};

}  // namespace lacquer
