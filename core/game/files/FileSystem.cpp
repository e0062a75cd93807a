#include "core/game/files/FileSystem.h"

#include "core/assets/images/ImageFate.h"
#include "core/assets/images/ImageFormat.h"
#include "core/assets/models/Model.h"
#include "core/game/files/FileListing.h"
#include "core/material/Text.h"
#include "core/script/DialectDrawing.h"
#include "core/script/DialectFiles.h"

#include <algorithm>
#include <atomic>
#include <span>

namespace lacquer {
namespace {

std::string_view withoutLeadingSlash(std::string_view path) {
    return path.substr(path.starts_with('/') || path.starts_with('\\') ? 1 : 0);
}

std::vector<RankedSource> withinLimit(std::vector<RankedSource> sources, std::vector<Failure>& problems) {
    std::vector<RankedSource> kept;
    std::size_t files = 0;
    for (RankedSource& source : sources) {
        if (const std::size_t total = files + source.files->paths().size(); total <= limits::gameFiles) {
            files = total;
            kept.push_back(std::move(source));
        } else {
            problems.push_back(
                {{LACQUER_TR_NOOP("%1 is left out: with it the game has too many files, and the limit is %2."),
                  source.container, limits::gameFiles}});
        }
    }
    return kept;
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
    /// What is made of a copy once somebody asks for it.
    struct Known {
        GameFile file;
        /// For an image whose header has been read: whether the engine goes on without it, and how.
        std::atomic<std::optional<ImageRefusal>> passedOver{};
    };
    using Entry = FileListing::Entry;

    explicit Data(std::shared_ptr<const FileListing> all)
        : listing{std::move(all)}, table{listing->table()}, entries{listing->entries()}, known(entries.size()) {}
    Data(const Data&) = delete;
    Data& operator=(const Data&) = delete;
    ~Data() {
        for (const std::atomic<Known*>& one : known)
            delete one.load();
    }

    const std::string& pathOf(std::uint32_t copy) const {
        return sources[entries[copy].rank]->paths()[entries[copy].indexInSource];
    }
    Known& knownOf(std::uint32_t copy) const;
    const GameFile* fileOf(std::uint32_t copy) const { return copy != PathTable::none ? &knownOf(copy).file : nullptr; }
    std::uint32_t firstOf(std::string_view path) const { return table.firstOf(searchKey(withoutLeadingSlash(path))); }
    std::uint32_t copyOf(const GameFile& file) const;
    const Entry* entryOf(const GameFile& file) const {
        const std::uint32_t copy = copyOf(file);
        return copy != PathTable::none ? &entries[copy] : nullptr;
    }
    const GameFile* usedUnder(std::string_view key) const { return fileOf(table.firstOf(key)); }
    /// Calls `visit` with the first copy of each path that starts with the key.
    template <typename Visit>
    void forEachStarting(std::string_view start, const Visit& visit) const;
    std::vector<const GameFile*> sortedByName(std::vector<std::uint32_t> copies) const;

    Dialect dialect = plainDialect;
    std::vector<std::string> roots;
    UnlistedReader readUnlisted;
    std::vector<Failure> problems;
    /// These three go by rank.
    std::vector<std::string> containers;
    std::vector<std::shared_ptr<const FileSource>> sources;
    std::vector<bool> isPacked;
    std::map<std::string, int, std::less<>> ranks;
    std::shared_ptr<const FileListing> listing;
    const PathTable& table;
    const std::vector<Entry>& entries;
    /// By the table's numbers.
    mutable std::vector<std::atomic<Known*>> known;
};

FileSystem::Data::Known& FileSystem::Data::knownOf(std::uint32_t copy) const {
    Known* had = known[copy];
    if (had != nullptr)
        return *had;
    const Entry& entry = entries[copy];
    auto made = std::make_unique<Known>();
    made->file = {pathOf(copy), containers[entry.rank], isPacked[entry.rank], static_cast<int>(entry.rank),
                  entry.place};
    return known[copy].compare_exchange_strong(had, made.get()) ? *made.release() : *had;
}

std::uint32_t FileSystem::Data::copyOf(const GameFile& file) const {
    std::uint32_t copy = firstOf(file.path);
    while (copy != PathTable::none &&
           (containers[entries[copy].rank] != file.container || (!file.packed && pathOf(copy) != file.path)))
        copy = table.nextAfter(copy);
    return copy;
}

template <typename Visit>
void FileSystem::Data::forEachStarting(std::string_view start, const Visit& visit) const {
    const auto visitFolder = [&](const std::vector<std::string_view>& paths) {
        for (const std::string_view path : paths) {
            if (startsWithIgnoringCase(path, start) ||
                (path.find('\\') != std::string_view::npos && searchKey(path).starts_with(start)))
                visit(table.firstOf(searchKey(path)));
        }
    };
    const PathTable::Folders& folders = table.folders();
    const std::string_view above = start.substr(0, start.rfind('/') + 1);
    if (const auto found = folders.find(above); above != start && found != folders.end())
        visitFolder(found->second);
    for (auto folder = folders.lower_bound(start); folder != folders.end() && folder->first.starts_with(start);
         ++folder)
        visitFolder(folder->second);
}

std::vector<const GameFile*> FileSystem::Data::sortedByName(std::vector<std::uint32_t> copies) const {
    std::erase_if(copies, [this](std::uint32_t copy) { return isAppleSidecar(table.keyOf(copy)); });
    std::ranges::sort(copies, {}, [this](std::uint32_t copy) { return table.keyOf(copy); });
    std::vector<const GameFile*> files;
    files.reserve(copies.size());
    for (const std::uint32_t copy : copies)
        files.push_back(fileOf(copy));
    return files;
}

FileSystem::FileSystem(std::vector<GameRoot> roots, std::vector<Failure> problems, UnlistedReader readUnlisted,
                       Dialect dialect, const FileSystem* last) {
    std::vector<std::string> rootPaths;
    std::ranges::transform(roots, std::back_inserter(rootPaths), &GameRoot::path);
    const std::vector<RankedSource> sources = withinLimit(inSearchOrder(std::move(roots), dialect, problems), problems);
    m_data = std::make_unique<Data>(last != nullptr && last->m_data->listing->suits(sources, dialect)
                                        ? last->m_data->listing
                                        : std::make_shared<const FileListing>(sources, dialect));
    m_data->dialect = dialect;
    m_data->roots = std::move(rootPaths);
    m_data->problems = std::move(problems);
    m_data->readUnlisted = std::move(readUnlisted);
    for (const RankedSource& source : sources) {
        m_data->ranks.try_emplace(source.container, m_data->sources.size());
        m_data->sources.push_back(source.files);
        m_data->containers.push_back(source.container);
        m_data->isPacked.push_back(source.packed);
    }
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
    const auto found = m_data->ranks.find(container);
    return found == m_data->ranks.end() ? -1 : found->second;
}

const std::vector<Failure>& FileSystem::problems() const {
    return m_data->problems;
}

const GameFile* FileSystem::find(std::string_view path) const {
    return m_data->fileOf(m_data->firstOf(path));
}

std::vector<const GameFile*> FileSystem::copiesOf(std::string_view path) const {
    std::vector<const GameFile*> files;
    for (std::uint32_t copy = m_data->firstOf(path); copy != PathTable::none; copy = m_data->table.nextAfter(copy))
        files.push_back(m_data->fileOf(copy));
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
            auto& known = m_data->knownOf(m_data->copyOf(*file)).passedOver;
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
    const std::string prefix = folder.empty() ? std::string{} : searchKey(pathBelow(folder));
    // Each with the copy that puts it on the list.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> listed;
    m_data->forEachStarting(prefix, [&](std::uint32_t used) {
        const std::string_view key = m_data->table.keyOf(used);
        const auto depth = std::ranges::count(key.substr(prefix.size()), '/');
        std::uint32_t copy = depth <= 1 && endsWithIgnoringCase(key, suffix) ? used : PathTable::none;
        while (copy != PathTable::none && depth == 1 && !m_data->isPacked[m_data->entries[copy].rank])
            copy = m_data->table.nextAfter(copy);
        if (copy != PathTable::none)
            listed.emplace_back(copy, used);
    });
    std::ranges::sort(listed);
    std::vector<const GameFile*> files;
    files.reserve(listed.size());
    for (const auto& [copy, used] : listed)
        files.push_back(m_data->fileOf(used));
    return files;
}

std::vector<const GameFile*> FileSystem::list(std::string_view prefix, std::string_view suffix) const {
    const std::string end = searchKey(suffix);
    std::vector<std::uint32_t> copies;
    const auto take = [&](std::uint32_t copy) {
        if (m_data->table.keyOf(copy).ends_with(end))
            copies.push_back(copy);
        return true;
    };
    if (prefix.empty())
        m_data->table.search(end + '\0', take);
    else
        m_data->forEachStarting(searchKey(prefix), take);
    return m_data->sortedByName(std::move(copies));
}

std::vector<const GameFile*> FileSystem::listFrom(const std::function<bool(const std::string&)>& isWanted) const {
    std::vector<std::uint32_t> copies;
    for (std::uint32_t rank = 0; rank < m_data->containers.size(); ++rank) {
        if (!isWanted(m_data->containers[rank]))
            continue;
        for (const Data::Entry& entry : std::ranges::equal_range(m_data->entries, rank, {}, &Data::Entry::rank)) {
            const auto copy = static_cast<std::uint32_t>(&entry - m_data->entries.data());
            if (m_data->table.firstOf(m_data->table.keyOf(copy)) == copy)
                copies.push_back(copy);
        }
    }
    return m_data->sortedByName(std::move(copies));
}

const PathTable::Folders& FileSystem::folders() const {
    return m_data->table.folders();
}

void FileSystem::search(std::string_view part, const std::function<bool(std::string_view)>& visit) const {
    m_data->table.search(searchKey(part), [&](std::uint32_t copy) {
        return isAppleSidecar(m_data->table.keyOf(copy)) || visit(m_data->pathOf(copy));
    });
}

Result<std::string> FileSystem::read(const GameFile& file, std::size_t limit) const {
    const Data::Entry* entry = m_data->entryOf(file);
    return entry != nullptr ? m_data->sources[entry->rank]->read(entry->indexInSource, limit)
                            : m_data->readUnlisted(file.location(), limit);
}

Result<> FileSystem::stream(const GameFile& file, const ByteSink& sink) const {
    if (const Data::Entry* entry = m_data->entryOf(file))
        return m_data->sources[entry->rank]->stream(entry->indexInSource, sink);
    return Failure{{LACQUER_TR_NOOP("The game has no file %1."), file.path}};
}

Result<std::string> FileSystem::readStart(const GameFile& file, std::size_t bytes) const {
    std::string start;
    const Result<> done = stream(file, [&](std::string_view piece) { return start.append(piece).size() < bytes; });
    return done ? Result<std::string>{std::move(start)} : done.failure();
}

std::uint64_t FileSystem::sizeOf(const GameFile& file) const {
    const Data::Entry* entry = m_data->entryOf(file);
    return entry != nullptr ? m_data->sources[entry->rank]->sizeOf(entry->indexInSource) : 0;
}

const FileSource& FileSystem::sourceAt(int rank) const {
    return *m_data->sources.at(static_cast<std::size_t>(rank));
}

std::shared_ptr<const FileSource> FileSystem::sourceOf(std::string_view container) const {
    const int rank = rankOf(container);
    return rank >= 0 ? m_data->sources[static_cast<std::size_t>(rank)] : nullptr;
}

std::string FileSystem::stampOf(const GameFile& file) const {
    const Data::Entry* entry = m_data->entryOf(file);
    return file.location() + '|' +
           (entry != nullptr ? m_data->sources[entry->rank]->stampOf(entry->indexInSource) : "");
}

Result<std::string> FileSystem::read(std::string_view path, std::size_t limit) const {
    if (const GameFile* file = find(path))
        return read(*file, limit);
    return Failure{{LACQUER_TR_NOOP("The game has no file %1."), path}};
}

}  // namespace lacquer
