#pragma once

#include "core/game/Game.h"
#include "core/host/GameInputs.h"

#include <QObject>

class QMenu;

namespace lacquer {

class Saver;
class Shell;
class Workspace;

/// What to open, and what to show of it.
struct OpenRequest {
    QStringList inputs;
    /// Where these two are not given, the user's earlier choice for the game applies.
    QStringList baseGames;
    std::optional<Dialect> dialect;
    QString material;
    QString map;
    /// Called instead of showing the material, the file or the game's first script.
    std::function<void()> then;
    /// Called after the notice that says why the game did not open.
    std::function<void()> otherwise;
    /// What the game was last opened with, which its project file overrules.
    GameRequest earlier;
};

/// Opens games and files, and keeps the list of recent ones. It never drops unsaved work without asking.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(Shell& shell, Saver& saver);

    void open(OpenRequest request);
    /// A script of the open game becomes a tab, and a level of it or a scene is shown. Scripts and explicit files from
    /// elsewhere join the game, unless they are another's. Anything else is opened as a game, or refused if it cannot
    /// be one.
    void openPath(const QString& path);
    /// A loose file, or one in the open game's pk3s.
    void openScene(const GameFile& file);
    /// False if the text is no scene, or the user keeps the last one.
    bool openScene(const GameFile& file, const std::string& bytes, const std::optional<std::string>& savedBytes);
    void openSample(OpenRequest request = {});
    /// Selects something worth looking at in a game that was just opened.
    void showFirstMaterial();

signals:
    /// A request has named both the selection and the level.
    void materialWantedInLevel();

private:
    void chooseFile();
    void chooseFolder();
    void chooseMod();
    void join(const QString& path);
    void show(const OpenRequest& request);
    void reportProblems();
    void reload();
    void remember();
    void fillInstalled(QMenu& menu);
    void fillRecent(QMenu& menu);
    QString startFolder() const;

    Shell& m_shell;
    Workspace& m_workspace;
    Saver& m_saver;
    QStringList m_reported;
};

}  // namespace lacquer
