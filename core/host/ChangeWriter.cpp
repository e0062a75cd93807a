#include "core/host/ChangeWriter.h"

#include "core/host/DiskFile.h"
#include "core/host/Zip.h"

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <memory>
#include <random>
#include <ranges>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace lacquer {
namespace {

namespace fs = std::filesystem;
using Effect = ChangePreview::Effect;

Failure cannotWrite(const fs::path& path, const std::error_code& error) {
    return {{LACQUER_TR_NOOP("Cannot write %1: %2."), bytesOf(path), error.message()}};
}

std::error_code lastError() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

/// Also where the last link leads nowhere yet.
fs::path behindLinks(fs::path path) {
    constexpr int mostLinks = 40;
    std::error_code error;
    for (int i = 0; i < mostLinks && fs::is_symlink(path, error); ++i)
        path = path.parent_path() / fs::read_symlink(path, error);
    return path;
}

fs::path scratchNameBeside(const fs::path& target) {
    std::random_device random;
    return target.parent_path() / (".lacquer-" + std::to_string(random()) + std::to_string(random()) + ".tmp");
}

/// Waits for the disk, or a power cut after the renaming could leave an empty file.
Result<> writeDurably(const fs::path& path, const FileChange& change, const Progress& progress) {
    errno = 0;
#ifdef _WIN32
    std::FILE* file = _wfopen(path.c_str(), L"wbx");
    const auto reachesDisk = [file] { return _commit(_fileno(file)) == 0; };
#else
    std::FILE* file = std::fopen(path.c_str(), "wbx");
    const auto reachesDisk = [file] { return fsync(fileno(file)) == 0 || errno == EINVAL; };
#endif
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> owner{file, std::fclose};
    bool written = file != nullptr;
    if (const auto* bytes = std::get_if<std::string>(&change.content)) {
        written = written && std::fwrite(bytes->data(), 1, bytes->size(), file) == bytes->size();
    } else if (written) {
        Result<> zipped = writeZip(std::get<Archive>(change.content), file, progress);
        if (!zipped && !zipped.failure().message.empty())
            return zipped;
        written = static_cast<bool>(zipped);
    }
    if (written && std::fflush(file) == 0 && reachesDisk() && std::fclose(owner.release()) == 0)
        return {};
    return cannotWrite(pathOf(change.path), lastError());
}

Result<ChangePreview> previewOf(const FileChange& change, const ChangeSet& changes) {
    const std::string& name = change.path;
    const fs::path path = pathOf(name);
    const bool removes = std::holds_alternative<Removal>(change.content);
    ChangePreview preview{.path = name};
    std::error_code error;
    if (!changes.followsLinks && fs::is_symlink(path, error))
        return Failure{{LACQUER_TR_NOOP("%1 is a link to another place, and is not written through."), name}};
    if (!fs::exists(path, error)) {
        preview.effect = removes ? Effect::None : Effect::Creates;
        return preview;
    }
    if (!fs::is_regular_file(path, error))
        return Failure{{LACQUER_TR_NOOP("Cannot write %1: it is not an ordinary file."), name}};
    const auto isTarget = [&](const std::string& source) { return fs::equivalent(pathOf(source), path, error); };
    if (std::ranges::any_of(changes.sources, isTarget))
        return Failure{
            {LACQUER_TR_NOOP("%1 is what the result is made from, and is not replaced. Choose another name."), name}};

    preview.effect = removes ? Effect::Removes : Effect::Replaces;
    if (!change.guard)
        return preview;
    const Result<std::string> existing = readDiskFile(change.path, limits::packedBytes);
    if (!existing)
        preview.loss = existing.failure().message;
    else if (const auto* bytes = std::get_if<std::string>(&change.content); bytes != nullptr && *existing == *bytes)
        preview.effect = Effect::None;
    else
        preview.loss = change.guard(*existing);
    return preview;
}

}  // namespace

Message ChangePreview::refusal() const {
    return Message{LACQUER_TR_NOOP("%1 is left as it is."), path}.then(loss);
}

Result<std::vector<ChangePreview>> previewChanges(const ChangeSet& changes) {
    std::vector<ChangePreview> previews;
    for (const FileChange& change : changes.files) {
        Result<ChangePreview> preview = previewOf(change, changes);
        if (!preview)
            return preview.failure();
        previews.push_back(std::move(*preview));
    }
    return previews;
}

Result<StagedChanges> StagedChanges::stage(const ChangeSet& changes, Losses losses, const Progress& progress) {
    const Result<std::vector<ChangePreview>> previews = previewChanges(changes);
    if (!previews)
        return previews.failure();
    for (const ChangePreview& preview : *previews) {
        if (!preview.loss.empty() && losses == Losses::Refuse)
            return Failure{preview.refusal()};
    }
    StagedChanges staged;
    for (std::size_t i = 0; i < changes.files.size(); ++i) {
        progress.report(i, changes.files.size());
        if ((*previews)[i].effect == Effect::None)
            continue;
        // Nothing can fail after the last file.
        if (const Result<> added = staged.add(changes.files[i], i + 1 < changes.files.size(), progress); !added)
            return added.failure();
    }
    return staged;
}

std::error_code StagedChanges::makeFolders(const fs::path& folder) {
    std::error_code error;
    if (folder == folder.parent_path() || fs::is_directory(folder, error))
        return {};
    error = makeFolders(folder.parent_path());
    if (!error && fs::create_directory(folder, error))
        m_newFolders.push_back(folder);
    return error == std::errc::file_exists ? std::make_error_code(std::errc::not_a_directory) : error;
}

Result<> StagedChanges::add(const FileChange& change, bool needsBackup, const Progress& progress) {
    const fs::path path = pathOf(change.path);
    std::error_code error;
    Staged& file = m_files.emplace_back(Staged{behindLinks(fs::absolute(path, error))});
    const fs::file_status old = fs::status(file.target, error);
    // Renaming would get past a file's write protection.
    errno = 0;
    if (fs::exists(old) && !std::ofstream{file.target, std::ios::app})
        return cannotWrite(path, lastError());
    error = makeFolders(file.target.parent_path());
    if (!error && fs::exists(old) && needsBackup) {
        file.backup = scratchNameBeside(file.target);
        fs::copy_file(file.target, file.backup, error);
    }
    if (error)
        return cannotWrite(path, error);
    if (std::holds_alternative<Removal>(change.content))
        return {};
    file.fresh = scratchNameBeside(file.target);
    Result<> written = writeDurably(file.fresh, change, progress);
    // Some file systems have no permissions to keep.
    if (std::error_code ignored; written && fs::exists(old))
        fs::permissions(file.fresh, old.permissions(), ignored);
    return written;
}

Result<> StagedChanges::commit() {
    for (std::size_t done = 0; done < m_files.size(); ++done) {
        std::error_code error;
        if (m_files[done].fresh.empty())
            fs::remove(m_files[done].target, error);
        else
            fs::rename(m_files[done].fresh, m_files[done].target, error);
        if (!error)
            continue;
        for (Staged& file : m_files | std::views::take(done)) {
            std::error_code ignored;
            if (file.backup.empty())
                fs::remove(file.target, ignored);
            else  // If even this fails, the backup stays.
                fs::rename(std::exchange(file.backup, {}), file.target, ignored);
        }
        return cannotWrite(m_files[done].target, error);
    }
    m_newFolders.clear();
    return {};
}

StagedChanges::~StagedChanges() {
    std::error_code ignored;
    for (const Staged& file : m_files) {
        fs::remove(file.fresh, ignored);
        fs::remove(file.backup, ignored);
    }
    for (const fs::path& folder : m_newFolders | std::views::reverse)
        fs::remove(folder, ignored);
}

Result<> writeChanges(const ChangeSet& changes, Losses losses) {
    Result<StagedChanges> staged = StagedChanges::stage(changes, losses);
    return staged ? staged->commit() : staged.failure();
}

}  // namespace lacquer
