#pragma once

#include "core/host/OpenGame.h"
#include "core/jobs/checks/Check.h"

#include <QTemporaryDir>

#include <map>
#include <set>

namespace lacquer::lsp {

/// An open document as part of its game, with the unsaved text of every open document.
struct Snapshot {
    GamePointer game;
    SourcePointer source;
    CheckOptions checks;
};

/// The files that the client has open, and the games that they belong to.
class Documents {
public:
    /// The options' inputs are ignored: each document brings its own game.
    Documents(GameRequest options, CheckOptions checks) : m_options{std::move(options)}, m_checks{std::move(checks)} {}

    void setDialect(Dialect dialect) { m_options.dialect = dialect; }

    /// Opens the document or changes it. The file need not exist.
    Result<> setText(const std::string& uri, std::string text);
    void close(const std::string& uri);

    void addFolder(const std::string& uri);
    void removeFolder(const std::string& uri);
    /// These two make the next snapshots see what has changed on the disk, and say whether any game is concerned.
    bool noteChanged(const std::string& uri);
    /// Where the client reports no changes, a save is the time to look for them.
    bool noteSaved(const std::string& uri, bool clientWatchesFolders);

    std::vector<std::string> uris() const;
    Result<Snapshot> snapshot(const std::string& uri);
    /// Those of the workspace's folders and of the open documents.
    std::vector<GamePointer> games();
    /// The open document's own URI, if the file is one.
    std::optional<std::string> openUriOf(const GameFile& file) const;
    /// Where the client can open a game's file. One from a pk3 is copied to a read-only file that lasts as long as we.
    Result<std::string> uriOf(const Game& game, const SourceFile& source);

private:
    struct Document {
        /// The game's folder. Empty for a file that is in no game.
        QString home;
        GameFile file;
        std::string text;
    };

    struct KnownGame {
        GamePointer game;
        /// The disk has changed, so it only serves to open the next one quickly.
        bool isStale = false;
        /// The locations of the sources that it has only because they are open, such as a backup.
        std::set<std::string> guests;
    };

    Document place(const std::string& uri) const;
    bool isInWorkspace(const QString& path) const;
    /// The copy of a packed script leaves its game once the pk3 has another text there, or none.
    void releaseIfOutdated(const std::string& uri, Document& document, const Game& game);
    Result<GamePointer> gameAt(const QString& home);
    void restore(const Document& closed);
    void dropIdleGames(const QString& kept);

    GameRequest m_options;
    CheckOptions m_checks;
    std::map<std::string, Document> m_open;
    QStringList m_folders;
    std::map<QString, KnownGame> m_games;
    std::optional<QTemporaryDir> m_unpackFolder;
    /// By the path of the copy.
    std::map<QString, Document> m_unpacked;
};

std::string uriOfPath(const QString& path);

}  // namespace lacquer::lsp
