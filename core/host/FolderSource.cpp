#include "core/host/Sources.h"

#include "core/assets/Limits.h"
#include "core/game/files/Package.h"
#include "core/host/DiskFile.h"
#include "core/material/Text.h"

#include <QDir>

#include <algorithm>
#include <deque>
#include <filesystem>
#include <fstream>

namespace lacquer {
namespace {

namespace fs = std::filesystem;

bool holdsAssets(std::string_view folder) {
    constexpr std::array<std::string_view, 8> usual{"scripts", "shaders", "materials", "textures",
                                                    "maps",    "models",  "env",       "gfx"};
    return std::ranges::any_of(usual, [&](std::string_view name) { return equalsIgnoringCase(folder, name); });
}

/// Whether a link leads to one of the folders that hold it.
bool isLoop(const fs::path& link, int depth) {
    std::error_code error;
    fs::path above = link;
    for (int i = 0; i < depth; ++i) {
        above = above.parent_path();
        if (fs::equivalent(link, above, error))
            return true;
    }
    return false;
}

class FolderSource : public FileSource {
public:
    FolderSource(const QString& path, std::vector<Failure>& problems);

    const std::vector<std::string>& paths() const override { return m_paths; }
    Result<std::string> read(std::size_t index, std::size_t limit) const override;
    Result<> stream(std::size_t index, const ByteSink& sink) const override;
    std::uint64_t sizeOf(std::size_t index) const override;
    std::string stampOf(std::size_t index) const override;
    bool followsLinks() const override { return m_followsLinks; }

private:
    struct Pending {
        std::string prefix;
        int depth = 0;
        bool usual = false;
    };

    std::error_code listFolder(const Pending& folder, std::deque<Pending>& queue);
    fs::path absolute(std::string_view path) const { return m_root / pathOf(path); }

    fs::path m_root;
    std::vector<std::string> m_paths;
    std::size_t m_entriesSeen = 0;
    bool m_followsLinks = false;
};

FolderSource::FolderSource(const QString& path, std::vector<Failure>& problems)
    : m_root{QDir{path}.filesystemAbsolutePath()} {
    std::deque<Pending> queue{Pending{}};
    while (!queue.empty() && m_entriesSeen <= limits::folderEntries) {
        const Pending folder = std::move(queue.front());
        queue.pop_front();
        const std::error_code error = listFolder(folder, queue);
        if (error && error != std::errc::no_such_file_or_directory && (folder.usual || folder.depth == 0))
            problems.push_back(
                {{LACQUER_TR_NOOP("Cannot read %1: %2."), bytesOf(absolute(folder.prefix)), error.message()}});
    }
    if (m_entriesSeen > limits::folderEntries) {
        problems.push_back({{LACQUER_TR_NOOP("%1 holds more than %2 files and folders; the rest are not used."),
                             bytesOf(m_root), limits::folderEntries}});
    }
    std::vector<std::pair<std::string, std::string>> ranked;
    ranked.reserve(m_paths.size());
    for (const std::string& name : m_paths)
        ranked.emplace_back(asciiUpper(name), name);
    std::ranges::sort(ranked);
    std::ranges::transform(ranked, m_paths.begin(), [](auto& entry) { return std::move(entry.second); });
}

std::error_code FolderSource::listFolder(const Pending& folder, std::deque<Pending>& queue) {
    std::error_code error;
    for (fs::directory_iterator entry{absolute(folder.prefix), error}; !error && entry != fs::directory_iterator{};
         entry.increment(error)) {
        if (++m_entriesSeen > limits::folderEntries)
            break;
        const std::string name = bytesOf(entry->path().filename());
        std::error_code ignored;
        if (entry->is_regular_file(ignored)) {
            m_paths.push_back(folder.prefix + name);
            continue;
        }
        if (!entry->is_directory(ignored) || name.starts_with('.') || isPackageFolderName(name) ||
            folder.depth == limits::folderDepth)
            continue;
        const bool isLink = linkTargetOf(entry->path()).has_value();
        if (isLink && isLoop(entry->path(), folder.depth + 1))
            continue;
        m_followsLinks = m_followsLinks || isLink;
        // The usual folders go first, so that a script's images are found even if its game is a home folder.
        const bool usual = folder.depth == 0 ? holdsAssets(name) : folder.usual;
        queue.insert(usual ? queue.begin() : queue.end(), {folder.prefix + name + '/', folder.depth + 1, usual});
    }
    return error;
}

Result<std::string> FolderSource::read(std::size_t index, std::size_t limit) const {
    return readDiskFile(bytesOf(absolute(m_paths[index])), limit);
}

Result<> FolderSource::stream(std::size_t index, const ByteSink& sink) const {
    const fs::path path = absolute(m_paths[index]);
    errno = 0;
    std::ifstream file{path, std::ios::binary};
    std::string piece;
    for (std::uint64_t done = 0; file; done += piece.size()) {
        piece.resize(nextPieceBytes(done));
        file.read(piece.data(), std::ssize(piece));
        if (!sink({piece.data(), static_cast<std::size_t>(file.gcount())}) || file.eof())
            return {};
    }
    return Failure{{LACQUER_TR_NOOP("Cannot read %1: %2."), bytesOf(path),
                    std::generic_category().message(errno != 0 ? errno : EIO)}};
}

std::uint64_t FolderSource::sizeOf(std::size_t index) const {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(absolute(m_paths[index]), error);
    return error ? 0 : size;
}

std::string FolderSource::stampOf(std::size_t index) const {
    return stampOfDiskFile(absolute(m_paths[index]));
}

}  // namespace

std::unique_ptr<FileSource> openFolder(const QString& path, std::vector<Failure>& problems) {
    return std::make_unique<FolderSource>(path, problems);
}

}  // namespace lacquer
