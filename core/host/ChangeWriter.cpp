#include "core/host/ChangeWriter.h"

#include "core/host/DiskFile.h"
#include "core/host/Zip.h"
#include "core/material/Text.h"

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <memory>
#include <random>
#include <ranges>
#include <set>
#include <span>
#include <thread>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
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
    for (int i = 0; i < mostLinks; ++i) {
        std::optional<fs::path> target = linkTargetOf(path);
        if (!target)
            break;
        path = std::move(*target);
    }
    return path;
}

#ifdef _WIN32
constexpr bool openFilesAreHeld = true;
#else
constexpr bool openFilesAreHeld = false;
#endif

/// Renaming would get past a file's write protection.
std::error_code checkWritable(const fs::path& file, fs::file_status status) {
    errno = EACCES;
    const bool writable = openFilesAreHeld ? (status.permissions() & fs::perms::owner_write) != fs::perms::none
                                           : std::ofstream{file, std::ios::app}.is_open();
    return writable ? std::error_code{} : lastError();
}

/// Tries for a while where a virus scanner or the game, which look at every new file, may hold it for a moment.
template <typename Step>
std::error_code patiently(const Step& step) {
    using namespace std::chrono_literals;
    std::error_code error;
    step(error);
    for (auto pause = 5ms; openFilesAreHeld && error && pause < 2s; pause *= 2) {
        std::this_thread::sleep_for(pause);
        step(error);
    }
    return error;
}

/// With no `fresh` file, the target is removed.
std::error_code putInPlace(const fs::path& fresh, const fs::path& target) {
    return patiently([&](std::error_code& error) {
        if (fresh.empty())
            fs::remove(target, error);
        else
            fs::rename(fresh, target, error);
    });
}

/// Where the disk ignores letter case, a new spelling finds the old file.
bool isRespelling(const fs::path& from, const fs::path& target) {
    std::error_code ignored;
    return equalsIgnoringCase(bytesOf(from), bytesOf(target)) && fs::equivalent(from, target, ignored);
}

bool isTakenForMove(const fs::path& from, const fs::path& target) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(target, ignored)) && !isRespelling(from, target);
}

fs::path scratchNameBeside(const fs::path& target) {
    std::random_device random;
    return target.parent_path() / (".lacquer-" + std::to_string(random()) + std::to_string(random()) + ".tmp");
}

/// Wine and some disks do nothing when a file is renamed to itself, so a new spelling goes by way of another name.
std::error_code respell(const fs::path& from, const fs::path& target) {
    if (bytesOf(from.filename()) == bytesOf(target.filename()))
        return {};
    const fs::path between = scratchNameBeside(from);
    if (const std::error_code error = putInPlace(from, between))
        return error;
    const std::error_code error = putInPlace(between, target);
    if (error)
        std::ignore = putInPlace(between, from);
    return error;
}

std::error_code moveToFreePlace(const fs::path& from, const fs::path& target) {
    if (isRespelling(from, target))
        return respell(from, target);
    return isTakenForMove(from, target) ? std::make_error_code(std::errc::file_exists) : putInPlace(from, target);
}

/// On such a disk, a file that is moved stays in its folder, which keeps the old spelling.
void respellFolders(fs::path from, fs::path target) {
    while ((from = from.parent_path()) != (target = target.parent_path()) && isRespelling(from, target))
        std::ignore = respell(from, target);
}

/// Waits for the disk, or a power cut after the renaming could leave an empty file.
Result<> writeDurably(const fs::path& path, const FileChange& change, const Progress& progress) {
    errno = 0;
#ifdef _WIN32
    // The system's own C library has no mode "x".
    const int descriptor = _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    std::FILE* file = descriptor < 0 ? nullptr : _fdopen(descriptor, "wb");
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
    if (!changes.followsLinks && linkTargetOf(path))
        return Failure{{LACQUER_TR_NOOP("%1 is a link to another place, and is not written through."), name}};
    if (const auto* move = std::get_if<Move>(&change.content)) {
        if (isTakenForMove(pathOf(move->from), path))
            return cannotWrite(path, std::make_error_code(std::errc::file_exists));
        return ChangePreview{.path = name, .effect = Effect::Creates, .from = move->from};
    }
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
        m_spareFolders.push_back(folder);
    return error == std::errc::file_exists ? std::make_error_code(std::errc::not_a_directory) : error;
}

Result<> StagedChanges::add(const FileChange& change, bool needsBackup, const Progress& progress) {
    const fs::path path = pathOf(change.path);
    std::error_code error;
    Staged& file = m_files.emplace_back(Staged{behindLinks(fs::absolute(path, error))});
    const fs::file_status old = fs::status(file.target, error);
    if (const std::error_code refusal = fs::exists(old) ? checkWritable(file.target, old) : std::error_code{})
        return cannotWrite(path, refusal);
    error = makeFolders(file.target.parent_path());
    if (!error && fs::exists(old) && needsBackup) {
        file.backup = scratchNameBeside(file.target);
        error = patiently([&](std::error_code& failure) { fs::copy_file(file.target, file.backup, failure); });
    }
    if (error)
        return cannotWrite(path, error);
    if (std::holds_alternative<Removal>(change.content))
        return {};
    if (const auto* move = std::get_if<Move>(&change.content)) {
        file.from = fs::absolute(pathOf(move->from), error);
        return {};
    }
    file.fresh = scratchNameBeside(file.target);
    Result<> written = writeDurably(file.fresh, change, progress);
    // Some file systems have no permissions to keep.
    if (std::error_code ignored; written && fs::exists(old))
        fs::permissions(file.fresh, old.permissions(), ignored);
    return written;
}

/// If even this fails, the backup stays.
void StagedChanges::undo(std::size_t count) {
    for (Staged& file : std::span{m_files}.first(count) | std::views::reverse) {
        if (file.from.empty())
            std::ignore = putInPlace(std::exchange(file.backup, {}), file.target);
        else
            std::ignore = moveToFreePlace(file.target, file.from);
    }
}

Result<> StagedChanges::commit() {
    for (std::size_t done = 0; done < m_files.size(); ++done) {
        const fs::path& target = m_files[done].target;
        const fs::path& from = m_files[done].from;
        const std::error_code error =
            from.empty() ? putInPlace(m_files[done].fresh, target) : moveToFreePlace(from, target);
        if (!error)
            continue;
        undo(done);
        if (std::error_code ignored; openFilesAreHeld && fs::is_regular_file(target, ignored))
            return Failure{
                {LACQUER_TR_NOOP("Cannot write %1: another program, such as the game, has it open."), bytesOf(target)}};
        return cannotWrite(target, error);
    }
    std::set<fs::path> left;
    for (const Staged& file : m_files) {
        respellFolders(file.from, file.target);
        for (fs::path folder = file.from.parent_path();
             folder.has_relative_path() && !linkTargetOf(folder) && left.insert(folder).second;)
            folder = folder.parent_path();
    }
    m_spareFolders.assign(left.begin(), left.end());
    return {};
}

StagedChanges::~StagedChanges() {
    std::error_code ignored;
    for (const Staged& file : m_files) {
        fs::remove(file.fresh, ignored);
        fs::remove(file.backup, ignored);
    }
    for (const fs::path& folder : m_spareFolders | std::views::reverse)
        fs::remove(folder, ignored);
}

Result<> writeChanges(const ChangeSet& changes, Losses losses) {
    Result<StagedChanges> staged = StagedChanges::stage(changes, losses);
    return staged ? staged->commit() : staged.failure();
}

}  // namespace lacquer
