#pragma once

#include "core/game/Game.h"
#include "core/host/GameInputs.h"

#include <QObject>

namespace lacquer {

class Document;
class Shell;
class Workspace;
struct SavePlan;

/// Saves and closes documents, asking the user what it must. Each function is false if it failed or was cancelled.
class Saver : public QObject {
    Q_OBJECT

public:
    explicit Saver(Shell& shell);

    /// Afterwards the game draws what was changed, and every other material as before. Where that takes more than
    /// the document's own file, the user is shown the files first.
    bool save(Document& document);
    bool saveAs(Document& document);
    bool saveAll(std::vector<Document*> documents);
    bool close(Document& document);
    /// Offers to save whatever is unsaved. True if the documents may now be dropped.
    bool mayDrop(const std::vector<Document*>& documents);

    /// Makes the game use the selected definition, which must be a script's.
    bool makeSelectionWin();

private:
    /// Empty if cancelled.
    QString askForPath(const QString& start, const QString& filter, const QString& suffix);
    bool saveScene(Document& scene, bool elsewhere);
    bool saveIntoMod(Document& document);
    bool saveAt(Document& document, const GameFile& file, const GamePointer& game);
    bool carryOut(const SavePlan& plan, Document* document);
    void reloadWith(const GameOptions& options);

    Shell& m_shell;
    Workspace& m_workspace;
};

}  // namespace lacquer
