#include "app/lsp/Documents.h"

#include "core/assets/Limits.h"
#include "core/host/DiskFile.h"
#include "core/host/GameInputs.h"
#include "core/host/OpenGame.h"

#include <QDir>
#include <QFileInfo>
#include <QUrl>

namespace lacquer::lsp {
namespace {

/// The folder of the game that a file lies in; empty if there is none.
QString gameFolderOf(const QFileInfo& file) {
    // A file that has not been saved yet is judged by the folder that it will be in.
    const QString known = file.exists() ? file.absoluteFilePath() : file.absolutePath();
    const Result<GameLayout> layout = layOut({.inputs = {known}});
    return layout && layout->roots.value(0) != known ? layout->roots.value(0) : QString{};
}

}  // namespace

std::string uriOfPath(const QString& path) {
    return QUrl::fromLocalFile(path).toEncoded().toStdString();
}

Result<> Documents::setText(const std::string& uri, std::string text) {
    if (text.size() > limits::scriptBytes)
        return Failure{{"%1 is larger than the limit of %2 bytes.", uri, limits::scriptBytes}};
    const auto open = m_open.find(uri);
    Document& document = open != m_open.end() ? open->second : m_open.emplace(uri, place(uri)).first->second;
    document.text = std::move(text);
    if (const auto game = m_games.find(document.home); game != m_games.end())
        game->second = game->second->withText(document.file, document.text);
    return {};
}

void Documents::close(const std::string& uri) {
    if (const auto closed = m_open.extract(uri))
        m_games.erase(closed.mapped().home);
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
    if (!m_games.contains(document.home)) {
        const Result<GamePointer> opened = openGame(document.home);
        if (!opened)
            return opened.failure();
        m_games[document.home] = *opened;
    }
    const GamePointer& game = m_games[document.home];
    return Snapshot{game, game->sourceAt(document.file.location()), m_checks};
}

Result<std::string> Documents::uriOf(const Snapshot& from, const SourceFile& source) {
    const GameFile& file = source.file();
    QString home;
    for (const auto& [uri, document] : m_open) {
        if (document.file.location() == file.location())
            return uri;
        if (document.file.location() == from.source->file().location())
            home = document.home;
    }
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
    m_unpacked[path] = {home, file, std::string{source.text()}};
    return uriOfPath(path);
}

Documents::Document Documents::place(const std::string& uri) const {
    const QUrl url = QUrl::fromEncoded(QByteArray::fromStdString(uri));
    if (!url.isLocalFile())
        return {.file = {.path = uri, .rank = -1}};
    const QFileInfo file{QDir::cleanPath(url.toLocalFile())};
    if (const auto copy = m_unpacked.find(file.absoluteFilePath()); copy != m_unpacked.end())
        return copy->second;
    const QString home = gameFolderOf(file);
    if (home.isEmpty())
        return {.file = {
                    .path = file.fileName().toStdString(), .container = file.absolutePath().toStdString(), .rank = -1}};
    return {
        home,
        {.path = QDir{home}.relativeFilePath(file.absoluteFilePath()).toStdString(), .container = home.toStdString()}};
}

Result<GamePointer> Documents::openGame(const QString& home) const {
    GameRequest options = m_options;
    options.inputs = home.isEmpty() ? QStringList{} : QStringList{home};
    Result<GamePointer> game = resolveAndOpen(options);
    for (const auto& [uri, document] : m_open) {
        if (game && document.home == home)
            *game = (*game)->withText(document.file, document.text);
    }
    return game;
}

}  // namespace lacquer::lsp
