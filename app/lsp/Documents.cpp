#include "app/lsp/Documents.h"

#include "core/assets/Limits.h"
#include "core/host/DiskFile.h"
#include "core/host/GameInputs.h"
#include "core/host/InputKinds.h"
#include "core/host/OpenGame.h"

#include <QDir>
#include <QFileInfo>
#include <QUrl>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace lacquer::lsp {
namespace {

/// The folder of the game that a file lies in; empty if there is none.
QString gameFolderOf(const QFileInfo& file) {
    // A file that has not been saved yet is judged by the folder that it will be in.
    const QString known = file.exists() ? file.absoluteFilePath() : file.absolutePath();
    const Result<GameLayout> layout = layOut({.inputs = {known}});
    return layout && layout->roots.value(0) != known ? layout->roots.value(0) : QString{};
}

/// Empty for what is no file.
QString pathOfUri(const std::string& uri) {
    const QUrl url = QUrl::fromEncoded(QByteArray::fromStdString(uri));
    return url.isLocalFile() ? QFileInfo{QDir::cleanPath(url.toLocalFile())}.absoluteFilePath() : QString{};
}

bool liesIn(const QString& path, const QString& folder) {
    return path == folder || path.startsWith(folder.endsWith(u'/') ? folder : folder + u'/');
}

GameFile fileOutsideGames(const QFileInfo& file) {
    return {.path = file.fileName().toStdString(), .container = file.absolutePath().toStdString(), .rank = -1};
}

/// Null if the file was not on the disk when the game was opened.
const GameFile* listedIn(const Game& game, const GameFile& file) {
    for (const GameFile* copy : game.files()->copiesOf(file.path)) {
        if (copy->location() == file.location())
            return copy;
    }
    return nullptr;
}

}  // namespace

std::string uriOfPath(const QString& path) {
    return QUrl::fromLocalFile(path).toEncoded().toStdString();
}

Result<> Documents::setText(const std::string& uri, std::string text) {
    if (text.size() > limits::scriptBytes)
        return Failure{{"%1 is larger than the limit of %2 bytes.", uri, limits::scriptBytes}};
    const auto open = m_open.find(uri);
    const bool isNew = open == m_open.end();
    Document& document = isNew ? m_open.emplace(uri, place(uri)).first->second : open->second;
    document.text = std::move(text);
    if (const auto known = m_games.find(document.home); isNew && known != m_games.end())
        releaseIfOutdated(uri, document, *known->second.game);
    if (const auto known = m_games.find(document.home); known != m_games.end()) {
        GamePointer& game = known->second.game;
        if (!game->sourceAt(document.file.location()))
            known->second.guests.insert(document.file.location());
        game = game->withText(document.file, document.text);
    }
    return {};
}

void Documents::close(const std::string& uri) {
    if (const auto closed = m_open.extract(uri)) {
        restore(closed.mapped());
        dropIdleGames(closed.mapped().home);
    }
}

void Documents::restore(const Document& closed) {
    const auto known = m_games.find(closed.home);
    if (known == m_games.end())
        return;
    GamePointer& game = known->second.game;
    const bool wasGuest = known->second.guests.erase(closed.file.location()) != 0;
    const GameFile* file = wasGuest ? nullptr : listedIn(*game, closed.file);
    const Result<std::string> text = file != nullptr ? game->files()->read(*file, limits::scriptBytes) : Failure{};
    if (!text)
        game = game->without(closed.file);
    else if (*text != closed.text)
        game = game->withText(closed.file, *text);
}

/// The game that was left last stays, since its next file may be opened at once.
void Documents::dropIdleGames(const QString& kept) {
    std::erase_if(m_games, [&](const auto& known) {
        const QString& home = known.first;
        return home != kept && !isInWorkspace(home) &&
               std::ranges::none_of(m_open, [&](const auto& open) { return open.second.home == home; });
    });
}

bool Documents::isInWorkspace(const QString& path) const {
    return std::ranges::any_of(m_folders, [&](const QString& folder) { return liesIn(path, folder); });
}

void Documents::addFolder(const std::string& uri) {
    if (const QString folder = pathOfUri(uri); !folder.isEmpty())
        m_folders << folder;
}

void Documents::removeFolder(const std::string& uri) {
    m_folders.removeAll(pathOfUri(uri));
    dropIdleGames({});
}

bool Documents::noteChanged(const std::string& uri) {
    const QString path = pathOfUri(uri);
    const std::string location = path.toStdString();
    // A game that could not be opened may be mended now.
    bool concerns = std::ranges::any_of(m_open, [&](const auto& open) { return !m_games.contains(open.second.home); });
    for (auto& [home, known] : m_games) {
        const auto holdsIt = [&](const std::string& root) {
            const QString folder = toQString(root);
            return liesIn(path, folder) && !QStringView{path}.mid(folder.size()).contains(u"/.");
        };
        if (std::ranges::none_of(known.game->files()->roots(), holdsIt))
            continue;
        const SourcePointer source = known.isStale ? nullptr : known.game->sourceAt(location);
        const Result<std::string> text =
            source && listedIn(*known.game, source->file()) ? readDiskFile(path, limits::scriptBytes) : Failure{};
        const bool isEdited = std::ranges::any_of(m_open, [&, &folder = home](const auto& open) {
            return open.second.home == folder && open.second.file.location() == location;
        });
        if (text && (isEdited || *text == source->text()))
            continue;
        if (text)
            known.game = known.game->withText(source->file(), *text);
        else
            known.isStale = true;
        concerns = true;
    }
    return concerns;
}

bool Documents::noteSaved(const std::string& uri, bool clientWatchesFolders) {
    const auto open = m_open.find(uri);
    const auto known = open != m_open.end() ? m_games.find(open->second.home) : m_games.end();
    if (known == m_games.end())
        return true;
    const FileSystem& files = *known->second.game->files();
    const auto isWatched = [&](const std::string& root) {
        const std::shared_ptr<const FileSource> loose = files.sourceOf(root);
        return isInWorkspace(toQString(root)) && !(loose && loose->followsLinks());
    };
    if (clientWatchesFolders && std::ranges::all_of(files.roots(), isWatched))
        return false;
    known->second.isStale = true;
    return true;
}

std::vector<std::string> Documents::uris() const {
    std::vector<std::string> uris;
    uris.reserve(m_open.size());
    for (const auto& [uri, document] : m_open)
        uris.push_back(uri);
    return uris;
}

Result<Snapshot> Documents::snapshot(const std::string& uri) {
    const auto open = m_open.find(uri);
    if (open == m_open.end())
        return Failure{{"%1 is not open.", uri}};
    const Document& document = open->second;
    const QString home = document.home;
    const Result<GamePointer> game = gameAt(home);
    if (!game)
        return game.failure();
    // It was the copy of a pk3's file that has changed.
    if (document.home != home)
        return snapshot(uri);
    return Snapshot{*game, (*game)->sourceAt(document.file.location()), m_checks};
}

std::vector<GamePointer> Documents::games() {
    QStringList homes;
    for (const auto& [uri, document] : m_open)
        homes << document.home;
    for (const QString& folder : std::as_const(m_folders))
        homes << foldersWithSourcesIn(folder);
    homes.removeDuplicates();
    std::vector<GamePointer> games;
    for (const QString& home : std::as_const(homes)) {
        if (const Result<GamePointer> game = gameAt(home))
            games.push_back(*game);
    }
    return games;
}

std::optional<std::string> Documents::openUriOf(const GameFile& file) const {
    for (const auto& [uri, document] : m_open) {
        if (document.file.location() == file.location())
            return uri;
    }
    return std::nullopt;
}

Result<std::string> Documents::uriOf(const Game& game, const SourceFile& source) {
    const GameFile& file = source.file();
    if (std::optional<std::string> uri = openUriOf(file))
        return std::move(*uri);
    if (!file.packed)
        return uriOfPath(toQString(file.location()));
    for (const auto& [path, copy] : m_unpacked) {
        if (copy.file.location() == file.location() && copy.text == source.text())
            return uriOfPath(path);
    }
    if (!m_unpackFolder)
        m_unpackFolder.emplace();
    if (!m_unpackFolder->isValid())
        return Failure{{"Cannot make a temporary folder: %1", m_unpackFolder->errorString().toStdString()}};
    // Only the last part of the entry's name is used, so that it cannot lead out of the folder.
    const QString path = m_unpackFolder->filePath(QString::number(m_unpacked.size()) + u'/' +
                                                  QFileInfo{toQString(file.path)}.fileName());
    if (const Result<> written = writeDiskFile(path, source.text()); !written)
        return written.failure();
    QFile::setPermissions(path, QFile::ReadOwner);
    const auto known = std::ranges::find(m_games, &game, [](const auto& one) { return one.second.game.get(); });
    m_unpacked[path] = {known != m_games.end() ? known->first : QString{}, file, std::string{source.text()}};
    return uriOfPath(path);
}

Documents::Document Documents::place(const std::string& uri) const {
    const QString path = pathOfUri(uri);
    if (path.isEmpty()) {
        // A draft that has no file yet belongs to the workspace's game, if there is just one.
        const QStringList homes = m_folders.size() == 1 ? foldersWithSourcesIn(m_folders.first()) : QStringList{};
        return {.home = homes.size() == 1 ? homes.first() : QString{}, .file = {.path = uri, .rank = -1}};
    }
    const QFileInfo file{path};
    if (const auto copy = m_unpacked.find(file.absoluteFilePath()); copy != m_unpacked.end())
        return copy->second;
    const QString home = gameFolderOf(file);
    if (home.isEmpty())
        return {.file = fileOutsideGames(file)};
    return {
        home,
        {.path = QDir{home}.relativeFilePath(file.absoluteFilePath()).toStdString(), .container = home.toStdString()}};
}

void Documents::releaseIfOutdated(const std::string& uri, Document& document, const Game& game) {
    const auto copy = m_unpacked.find(pathOfUri(uri));
    if (copy == m_unpacked.end() || !document.file.packed)
        return;
    if (const SourcePointer source = game.sourceAt(document.file.location());
        source && source->text() == copy->second.text)
        return;
    copy->second = document = {.file = fileOutsideGames(QFileInfo{copy->first}), .text = document.text};
    if (const auto outside = m_games.find({}); outside != m_games.end())
        outside->second.isStale = true;
}

Result<GamePointer> Documents::gameAt(const QString& home) {
    const auto known = m_games.find(home);
    if (known != m_games.end() && !known->second.isStale)
        return known->second.game;
    GameRequest request = m_options;
    request.inputs = home.isEmpty() ? QStringList{} : QStringList{home};
    const Result<GameOptions> options = resolveInputs(request);
    Result<GamePointer> game = options
                                   ? openGame(*options, {}, known != m_games.end() ? known->second.game.get() : nullptr)
                                   : options.failure();
    if (!game)
        return game;
    std::vector<std::pair<GameFile, std::string>> unsaved;
    std::set<std::string> guests;
    for (auto& [uri, document] : m_open) {
        if (document.home == home)
            releaseIfOutdated(uri, document, **game);
        if (document.home != home)
            continue;
        const SourcePointer source = (*game)->sourceAt(document.file.location());
        if (!source)
            guests.insert(document.file.location());
        if (!source || source->text() != document.text)
            unsaved.emplace_back(document.file, document.text);
    }
    if (!unsaved.empty())
        *game = (*game)->withTexts(std::move(unsaved));
    m_games[home] = {.game = *game, .guests = std::move(guests)};
    return game;
}

}  // namespace lacquer::lsp
