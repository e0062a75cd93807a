#pragma once

#include "core/jobs/checks/AssetChecks.h"
#include "widgets/model/Tasks.h"

#include <QTimer>

namespace lacquer {

class OtherEngines;
class Shell;
class Workspace;

/// The problems of one revision of a file.
struct FileProblems {
    SourcePointer source;
    std::vector<Diagnostic> diagnostics;
};

/// Checks the game in the background: the selected file soon after each edit, and all of it when the typing pauses.
/// Images, levels and the like come last, so that the scripts' problems never wait for them.
/// It leaves out the checks that are turned off.
class ProblemStore : public QObject {
    Q_OBJECT

public:
    explicit ProblemStore(Shell& shell);

    /// Those that a level suffers from first. They may be an edit behind.
    const std::vector<Problem>& all() const { return m_all; }
    /// Whether `all()` has the problems of the games underneath too, after the others. At first it has not.
    void setCoversBaseGames(bool covers);
    /// Then they are downloads, and count among the games underneath.
    bool hasManyPacks() const;
    bool leavesOutPacks() const { return hasManyPacks() && !m_coversBaseGames; }
    /// Whether the open game has been checked as a whole yet.
    bool isComplete() const { return m_complete; }

    /// What the real game has said. Each lasts until its material is edited.
    std::vector<Problem> fromGame() const;
    void addFromGame(const Problem& problem);
    void clearFromGame();

    /// Null unless exactly this revision was the last file to be checked.
    const FileProblems* find(const SourcePointer& source) const;
    /// Checks the file at once if need be. The result lasts until control returns to the event loop.
    const FileProblems& checked(const SourcePointer& source);

    /// Opens the file and edits it as one undo step, unless the file has changed since `source`.
    void applyFix(const SourcePointer& source, const Fix& fix);
    /// Changes the file on the disk, after asking, since no history can take that back.
    void applyRepair(const Problem& problem);
    void applyCertainFixes(const SourcePointer& source);

    const QStringList& disabledChecks() const { return m_disabled; }
    void setCheckEnabled(const QString& id, bool enabled);

signals:
    void fileChecked();
    void gameChecked();
    /// `isComplete` alone has changed.
    void completenessChanged();

private:
    CheckOptions options() const;
    void checkSelectedFile();
    void checkEverything();
    void checkOtherFiles();
    void markOtherFiles();
    void joinProblems();
    void applyFixToList(const SourcePointer& source, const std::string& listPath);

    Shell& m_shell;
    Workspace& m_workspace;
    FileProblems m_file;
    std::vector<Problem> m_ofSources;
    std::vector<Problem> m_ofOtherFiles;
    std::vector<Problem> m_all;
    std::shared_ptr<AssetFacts> m_facts;
    std::shared_ptr<OtherEngines> m_otherEngines;
    std::vector<Problem> m_fromGame;
    QStringList m_disabled;
    bool m_complete = false;
    bool m_coversBaseGames = false;
    QTimer m_soon;
    QTimer m_later;
    Task m_fileTask;
    Task m_gameTask;
    Task m_assetTask;
};

}  // namespace lacquer
