#pragma once

#include "core/game/Game.h"

#include <QObject>

namespace lacquer {

class Document;
class Shell;
class Workspace;

/// The folder that takes this game's new files without asking: its strongest, if the user works in it. Else empty.
QString workingFolderOf(const Game& savedGame);

/// The names that both games use, but with definitions from different files.
QStringList namesWithAnotherWinner(const Game& before, const Game& after);

/// Saves and closes documents, asking the user what it must. Each function is false if it failed or was cancelled.
class Saver : public QObject {
    Q_OBJECT

public:
    explicit Saver(Shell& shell);

    /// A packed script is saved as a loose file in a mod folder, which then lies over the game.
    bool save(Document& document);
    bool saveAs(Document& document);
    bool saveAll();
    bool close(Document& document);
    /// Offers to save whatever is unsaved. True if the documents may now be dropped.
    bool mayDropAll();

    /// Asks for a mod folder to hold the file at that game path. Empty if cancelled.
    QString askForModFolder(const QString& explanation, const QString& gamePath);
    /// The game with the folder as its strongest, unless that is part of it already.
    GameOptions optionsWithMod(const QString& folder);

private:
    bool mayDrop(const std::vector<Document*>& documents);
    bool saveIntoMod(Document& document);
    bool mayOverwriteChangedFile(const Document& document);
    bool write(Document& document, const GameFile& file);
    void reloadAndCompare(const GamePointer& before, const GameOptions& options, const QString& location);
    QString suggestedModFolder() const;

    Shell& m_shell;
    Workspace& m_workspace;
};

}  // namespace lacquer
