#pragma once

#include "widgets/browser/NewMaterialDialog.h"

namespace lacquer {

class BrowserPanel;
class Shell;

/// Adds the browser to the shell, with the commands that find, make, copy, rename and delete materials.
class MaterialCommands : public QObject {
    Q_OBJECT

public:
    explicit MaterialCommands(Shell& shell);

    /// Offers a new material of an image on the disk, which is copied into the game if it lies outside.
    void createFromImageFile(const QString& path);

private:
    void addActions();
    void findMaterial();
    void create(const NewMaterialDialog::Start& start, const QString& fileToCopy = {});
    void copyImageAndThen(const QString& file, const QString& gamePath, const std::function<void()>& then);
    QString askForName(const QString& title, const QString& acceptText, const QString& name, const QString& remark);
    void duplicate();
    void rename();
    void remove();
    void findImageUsers();
    QString usageRemark() const;

    Shell& m_shell;
    Workspace& m_workspace;
    BrowserPanel* m_panel;
};

}  // namespace lacquer
