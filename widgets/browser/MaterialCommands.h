#pragma once

#include <QObject>

namespace lacquer {

class BrowserPanel;
class Shell;
class Workspace;

/// Adds the browser to the shell, with the commands that find, copy, rename and delete materials.
class MaterialCommands : public QObject {
    Q_OBJECT

public:
    explicit MaterialCommands(Shell& shell);

private:
    void addActions();
    void findMaterial();
    QString askForName(const QString& name);
    void duplicate();
    void remove();
    void findImageUsers();

    Shell& m_shell;
    Workspace& m_workspace;
    BrowserPanel* m_panel;
};

}  // namespace lacquer
