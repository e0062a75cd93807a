#include "core/game/files/FileSystem.h"

#include "core/assets/images/ImageFate.h"
#include "core/assets/images/ImageFormat.h"
#include "core/assets/models/Model.h"
#include "core/game/files/Dependencies.h"
#include "core/material/Text.h"
#include "core/script/DialectDrawing.h"

#include <algorithm>
#include <atomic>
#include <deque>
#include <span>
#include <unordered_map>
#include <unordered_set>

namespace lacquer {
namespace {

std::string_view withoutLeadingSlash(std::string_view path) {
    return path.substr(path.starts_with('/') || path.starts_with('\\') ? 1 : 0);
}

/// macOS keeps a file's attributes beside it in `._name`.
bool isAppleSidecar(std::string_view path) {
    return path.substr(path.rfind('/') + 1).starts_with("._");
}

bool isRefusedPath(std::string_view path) {
    return path.find("..") != std::string_view::npos || path.find("::") != std::string_view::npos;
}

/// Calls `tryKey` with the search key of each file that the engine tries for an image, until that returns true.
template <typename TryKey>
void tryImageKeys(std::string_view name, const ImageRules& rules, const TryKey& tryKey) {
    std::string key = searchKey(withoutLeadingSlash(name), 5);
    const auto* written = std::ranges::find_if(rules.extensions, [&](auto ending) { return key.ends_with(ending); });
    const bool isKnown = written != rules.extensions.end();
    const bool isTried = isKnown && rules.writtenExtension != WrittenExtension::Ignored;
    const bool isInDdsFolder = rules.triesDdsFolder && key.starts_with("dds/") && key.ends_with(".dds");
    if ((isTried || isInDdsFolder) && tryKey(key))
        return;
    if (isKnown || (rules.dropsForeignExtension && isImagePath(key)))
        key.resize(withoutExtension(key).size());
    const std::size_t stem = key.size();
    const auto tryExtension = [&](std::string_view folder, std::string_view extension) {
        key.resize(stem);
        key.append(extension);
        return folder.empty() ? tryKey(key) : tryKey(std::string{folder} + key);
    };
    if (rules.writtenExtension == WrittenExtension::Required) {
        if ((isKnown || !tryExtension({}, ".tga")) && (!isKnown || *written == ".tga"))
            tryExtension({}, ".jpg");
        return;
    }
    const auto tryFolder = [&](std::string_view folder) {
        return std::ranges::any_of(rules.extensions, [&](const std::string_view& extension) {
            return !(isTried && &extension == written) && tryExtension(folder, extension);
        });
    };
    const bool looksElsewhere = rules.triesOverrideFolders && !key.starts_with("textures/") && !key.starts_with("gfx/");
    if (!(looksElsewhere && (tryFolder("override/") || tryFolder("textures/"))) && !tryFolder({}) &&
        rules.triesDdsFolder)
        tryExtension("dds/", ".dds");
}

}  // namespace

bool isImagePath(std::string_view path) {
    return imageFormatOf(path) != ImageFormat::None;
}

bool isModelPath(std::string_view path) {
    return std::ranges::any_of(modelFileExtensions, [&](auto ending) { return endsWithIgnoringCase(path, ending); });
}

struct FileSystem::Data {
    struct Entry {
        GameFile file;
        std::size_t indexInSource = 0;
        /// For an image whose header has been read: whether the engine goes on without it, and how.
        mutable std::atomic<std::optional<ImageRefusal>> passedOver{};
    };

    void addSource(RankedSource ranked);
    const Entry* entryOf(const GameFile& file) const;
    std::span<Entry* const> copies(std::string_view path) const;
    const GameFile* usedUnder(const std::string& key) const;

    Dialect dialect = plainDialect;
    std::vector<std::string> roots;
    std::vector<std::string> containers;
    UnlistedReader readUnlisted;
    std::vector<Failure> problems;
    /// Indexed by rank.
    std::vector<std::unique_ptr<FileSource>> sources;
    /// Strongest source first, each in its own order.
    std::deque<Entry> entries;
    std::unordered_map<std::string, std::vector<Entry*>> byKey;
    /// Each key with its strongest copy, since a vector is quicker to go through than the map.
    std::vector<std::pair<std::string_view, const GameFile*>> used;
};

const FileSystem::Data::Entry* FileSystem::Data::entryOf(const GameFile& file) const {
    for (const Entry* entry : copies(file.path)) {
        if (entry->file.container == file.container && (file.packed || entry->file.path == file.path))
            return entry;
    }
    return nullptr;
}

void FileSystem::Data::addSource(RankedSource ranked) {
    auto& [container, packed, source, deleted] = ranked;
    const bool needsPlainPaths = packed && fileRulesOf(dialect).packageOrder == PackageOrder::Dependencies;
    const int rank = static_cast<int>(sources.size());
    const std::vector<std::string>& paths = source->paths();
    if (entries.size() + paths.size() > limits::gameFiles) {
        problems.push_back(
            {{LACQUER_TR_NOOP("%1 is left out: with it the game has too many files, and the limit is %2."), container,
              limits::gameFiles}});
        return;
    }
    for (std::size_t i = 0; i < paths.size(); ++i) {
        if (isRefusedPath(paths[i]) || paths[i].starts_with('/') ||
            (needsPlainPaths && !isPlainPackagePath(paths[i])) ||
            (!deleted.empty() && deleted.contains(searchKey(paths[i]))))
            continue;
        const auto [place, isNew] = byKey.try_emplace(searchKey(paths[i]));
        std::vector<Entry*>& known = place->second;
        const bool isFirst = known.empty() || known.back()->file.rank != rank;
        if (isFirst)
            known.push_back(&entries.emplace_back());
        // A path that occurs twice in a pk3 is listed at its first place and read from its last.
        if (isFirst || packed) {
            known.back()->file = {paths[i], container, packed, rank, isFirst && packed ? i : known.back()->file.place};
            known.back()->indexInSource = i;
        }
        if (isNew)
            used.emplace_back(place->first, &known.front()->file);
    }
    sources.push_back(std::move(source));
    containers.push_back(container);
}

std::span<FileSystem::Data::Entry* const> FileSystem::Data::copies(std::string_view path) const {
    const auto found = byKey.find(searchKey(withoutLeadingSlash(path)));
    return found == byKey.end() ? std::span<Entry* const>{} : found->second;
}

const GameFile* FileSystem::Data::usedUnder(const std::string& key) const {
    const auto found = byKey.find(key);
    return found == byKey.end() ? nullptr : &found->second.front()->file;
}

FileSystem::FileSystem(std::vector<GameRoot> roots, std::vector<Failure> problems, UnlistedReader readUnlisted,
                       Dialect dialect)
    : m_data{std::make_unique<Data>()} {
    m_data->dialect = dialect;
    m_data->problems = std::move(problems);
    m_data->readUnlisted = std::move(readUnlisted);
    std::ranges::transform(roots, std::back_inserter(m_data->roots), &GameRoot::path);
    for (RankedSource& source : inSearchOrder(std::move(roots), dialect, m_data->problems))
        m_data->addSource(std::move(source));
}

FileSystem::FileSystem(FileSystem&&) noexcept = default;
FileSystem::~FileSystem() = default;

Dialect FileSystem::dialect() const {
    return m_data->dialect;
}

const FileRules& FileSystem::rules() const {
    return fileRulesOf(m_data->dialect);
}

const std::vector<std::string>& FileSystem::roots() const {
    return m_data->roots;
}

const std::vector<std::string>& FileSystem::containers() const {
    return m_data->containers;
}

int FileSystem::rankOf(std::string_view container) const {
    const auto found = std::ranges::find(m_data->containers, container);
    return found == m_data->containers.end() ? -1 : static_cast<int>(found - m_data->containers.begin());
}

const std::vector<Failure>& FileSystem::problems() const {
    return m_data->problems;
}

const GameFile* FileSystem::find(std::string_view path) const {
    const auto copies = m_data->copies(path);
    return copies.empty() ? nullptr : &copies.front()->file;
}

std::vector<const GameFile*> FileSystem::copiesOf(std::string_view path) const {
    std::vector<const GameFile*> files;
    for (const Data::Entry* entry : m_data->copies(path))
        files.push_back(&entry->file);
    return files;
}

const GameFile* FileSystem::findImage(std::string_view name) const {
    const ImageRules& images = rules().images;
    const GameFile* found = nullptr;
    const auto settles = [&](const GameFile* file) {
        ImageRefusal refusal = ImageRefusal::None;
        // Unpacking the header of every JPEG would triple the time that a game takes to compile. Where no other file
        // could take its place, a packed one is left to the loader and the checks, as a damaged one is.
        const auto isOnlyChoice = [&] {
            return file->packed && imageFormatOf(file->path) == ImageFormat::Jpeg && imageCandidates(name).size() == 1;
        };
        if (file != nullptr && mayPassOverImage(file->path, images) && !isOnlyChoice()) {
            auto& known = m_data->entryOf(*file)->passedOver;
            if (!known.load()) {
                // A damaged file is left to the loader, whose message says more.
                const ImageFate fate = fateOf(*file);
                known = goesOnWithoutImage(fate.refusal) && !fate.isDamaged ? fate.refusal : ImageRefusal::None;
            }
            refusal = known.load().value_or(ImageRefusal::None);
        }
        found = refusal == ImageRefusal::None ? file : nullptr;
        return found != nullptr || refusal == ImageRefusal::NoImage;
    };
    if (!images.sourceBeforeFormat) {
        tryImageKeys(name, images, [&](const std::string& key) { return settles(m_data->usedUnder(key)); });
        return found;
    }
    return std::ranges::any_of(imageCandidates(name), settles) ? found : nullptr;
}

std::vector<const GameFile*> FileSystem::imageCandidates(std::string_view name) const {
    std::vector<const GameFile*> found;
    tryImageKeys(name, rules().images, [&](const std::string& key) {
        if (const GameFile* file = m_data->usedUnder(key))
            found.push_back(file);
        return false;
    });
    if (rules().images.sourceBeforeFormat && !found.empty())
        std::ranges::stable_sort(found.begin() + (found.front() == find(name) ? 1 : 0), found.end(), {},
                                 &GameFile::rank);
    return found;
}

ImageFate FileSystem::fateOf(const GameFile& image) const {
    for (std::size_t wanted = imageHeaderBytes;; wanted *= 8) {
        const Result<std::string> start = readStart(image, wanted);
        ImageFate fate = imageFate(start ? std::string_view{*start} : "", image.path, rules().images);
        if (!fate.needsMoreBytes || start->size() < wanted || wanted > limits::mebibyte)
            return fate;
    }
}

bool FileSystem::readsImage(std::string_view path) const {
    return std::ranges::any_of(rules().images.extensions, [&](auto end) { return endsWithIgnoringCase(path, end); });
}

std::vector<const GameFile*> FileSystem::modelCandidates(std::string_view name) const {
    const DrawRules& rules = drawingOf(dialect()).frame;
    std::vector<const GameFile*> found;
    const auto add = [&](const GameFile* file) {
        if (file != nullptr && std::ranges::count(found, file) == 0)
            found.push_back(file);
    };
    const std::string stem{withoutExtension(name)};
    const std::string_view others = rules.modelExtensions;
    if (!rules.ignoresModelExtension || others.find(asciiLower(name.substr(stem.size()))) == std::string_view::npos)
        add(find(name));
    for (std::size_t at = others.find('.'); at != std::string_view::npos; at = others.find('.', at + 1))
        add(find(stem + std::string{others.substr(at, others.find(' ', at) - at)}));
    return found;
}

std::vector<const GameFile*> FileSystem::engineList(std::string_view folder, std::string_view suffix) const {
    std::string prefix{folder};
    if (!prefix.empty() && prefix.back() != '/')
        prefix += '/';

    std::vector<const GameFile*> files;
    std::unordered_set<const GameFile*> listed;
    for (const Data::Entry& entry : m_data->entries) {
        const GameFile& file = entry.file;
        if (!startsWithIgnoringCase(file.path, prefix) || !endsWithIgnoringCase(file.path, suffix))
            continue;
        if (std::ranges::count(std::string_view{file.path}.substr(prefix.size()), '/') > (file.packed ? 1 : 0))
            continue;
        if (const GameFile* used = find(file.path); listed.insert(used).second)
            files.push_back(used);
    }
    return files;
}

std::vector<const GameFile*> FileSystem::list(std::string_view prefix, std::string_view suffix) const {
    const std::string start = searchKey(prefix);
    const std::string end = searchKey(suffix);
    std::vector<std::pair<std::string_view, const GameFile*>> matches;
    std::ranges::copy_if(m_data->used, std::back_inserter(matches), [&](const auto& entry) {
        return entry.first.starts_with(start) && entry.first.ends_with(end) && !isAppleSidecar(entry.first);
    });
    std::ranges::sort(matches);

    std::vector<const GameFile*> files;
    files.reserve(matches.size());
    for (const auto& [key, file] : matches)
        files.push_back(file);
    return files;
}

Result<std::string> FileSystem::read(const GameFile& file, std::size_t limit) const {
    const Data::Entry* entry = m_data->entryOf(file);
    return entry != nullptr
               ? m_data->sources[static_cast<std::size_t>(entry->file.rank)]->read(entry->indexInSource, limit)
               : m_data->readUnlisted(file.location(), limit);
}

Result<> FileSystem::stream(const GameFile& file, const ByteSink& sink) const {
    if (const Data::Entry* entry = m_data->entryOf(file))
        return sourceAt(entry->file.rank).stream(entry->indexInSource, sink);
    return Failure{{LACQUER_TR_NOOP("The game has no file %1."), file.path}};
}

Result<std::string> FileSystem::readStart(const GameFile& file, std::size_t bytes) const {
    std::string start;
    const Result<> done = stream(file, [&](std::string_view piece) { return start.append(piece).size() < bytes; });
    return done ? Result<std::string>{std::move(start)} : done.failure();
}

std::uint64_t FileSystem::sizeOf(const GameFile& file) const {
    const Data::Entry* entry = m_data->entryOf(file);
    return entry != nullptr ? sourceAt(entry->file.rank).sizeOf(entry->indexInSource) : 0;
}

const FileSource& FileSystem::sourceAt(int rank) const {
    return *m_data->sources.at(static_cast<std::size_t>(rank));
}

std::string FileSystem::stampOf(const GameFile& file) const {
    const Data::Entry* entry = m_data->entryOf(file);
    return file.location() + '|' +
           (entry != nullptr
                ? m_data->sources[static_cast<std::size_t>(entry->file.rank)]->stampOf(entry->indexInSource)
                : "");
}

Result<std::string> FileSystem::read(std::string_view path, std::size_t limit) const {
    if (const GameFile* file = find(path))
        return read(*file, limit);
    return Failure{{LACQUER_TR_NOOP("The game has no file %1."), path}};
}

}  // namespace lacquer
