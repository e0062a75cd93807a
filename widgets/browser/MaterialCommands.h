#pragma once

#include "widgets/browser/NewMaterialDialog.h"

namespace lacquer {

class BrowserPanel;
class Saver;
class Shell;

/// Adds the browser to the shell, with the commands that find, make, copy, rename and delete materials.
class MaterialCommands : public QObject {
    Q_OBJECT

public:
    MaterialCommands(Shell& shell, Saver& saver);

    /// Offers a new material of an image on the disk, which is copied into the game if it lies outside.
    void createFromImageFile(const QString& path);

private:
    void addActions();
    void findMaterial();
    void create(const NewMaterialDialog::Start& start, const QString& fileToCopy = {});
    void copyImageAndThen(const QString& file, const QString& gamePath, const std::function<void()>& then);
    QString askForName(const QString& title, const QString& acceptText, const QString& name, const QString& remark);
    QString freeName(const QString& wanted) const;
    void duplicate();
    void rename();
    void remove();
    void findImageUsers();
    QString usageRemark() const;

    Shell& m_shell;
    Workspace& m_workspace;
    Saver& m_saver;
    BrowserPanel* m_panel;
};

}  // namespace lacquer
