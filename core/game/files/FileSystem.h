#pragma once

#include "core/assets/Limits.h"
#include "core/game/files/FileSource.h"
#include "core/game/files/PathTable.h"
#include "core/game/files/Paths.h"
#include "core/material/Result.h"
#include "core/script/Dialect.h"

#include <functional>
#include <memory>
#include <optional>

namespace lacquer {

struct FileRules;
struct ImageFate;

/// One copy of a file in a game.
struct GameFile {
    /// From the game's root, spelled as in its source but with forward slashes. Bytes, not always UTF-8.
    std::string path;
    /// The absolute path of the pk3 or folder that holds it.
    std::string container;
    bool packed = false;
    /// The source's place in the search order; 0 is the strongest.
    int rank = 0;
    /// Its place in the directory of its pk3.
    std::size_t place = 0;

    /// The absolute path of a loose file, or `<pk3>/<path>`.
    std::string location() const { return pathBelow(container, path); }
    bool operator==(const GameFile&) const = default;
};

/// Whether the path ends in one of the extensions that some engine reads as an image.
bool isImagePath(std::string_view path);
/// Whether it is that of a model which Lacquer reads.
bool isModelPath(std::string_view path);

/// The pk3s and loose files of a game in the engine's search order. Names ignore case, and `\` equals `/`.
/// The list of files is fixed when it is made. Every function may be called from several threads at once.
class FileSystem {
public:
    /// Reads a loose file that is on no list: one from outside the game, or one that was made since.
    using UnlistedReader = std::function<Result<std::string>(std::string_view location, std::size_t limit)>;

    /// Later roots override earlier ones, as a mod does its base. `problems` says which sources could not be read.
    /// An earlier reading of the same game, `last`, only saves time.
    FileSystem(std::vector<GameRoot> roots, std::vector<Failure> problems, UnlistedReader readUnlisted,
               Dialect dialect = plainDialect, const FileSystem* last = nullptr);
    FileSystem(FileSystem&&) noexcept;
    ~FileSystem();

    Dialect dialect() const;
    const FileRules& rules() const;
    const std::vector<std::string>& roots() const;
    /// The `GameFile::container` of every source, strongest first.
    const std::vector<std::string>& containers() const;
    /// The place in `containers()`, or -1.
    int rankOf(std::string_view container) const;
    const std::vector<Failure>& problems() const;

    /// The copy that the game uses, or null. Pointers live as long as the file system.
    const GameFile* find(std::string_view path) const;
    /// Every copy of a path, strongest first.
    std::vector<const GameFile*> copiesOf(std::string_view path) const;
    /// The file that the engine loads for an image's name as written, or null. It passes over a file whose header
    /// the engine turns away.
    const GameFile* findImage(std::string_view name) const;
    /// Every file that the engine would try for an image's name, in its order.
    std::vector<const GameFile*> imageCandidates(std::string_view name) const;
    /// What the engine does with one of those files. It reads the header.
    ImageFate fateOf(const GameFile& image) const;
    /// Whether the path ends in an extension that this engine reads as an image.
    bool readsImage(std::string_view path) const;
    /// The files that it tries for a model's name: IQM before MD3.
    std::vector<const GameFile*> modelCandidates(std::string_view name) const;

    /// The files of one folder as the engine lists scripts: strongest source first, each name once, a pk3 in its own
    /// order and one subfolder deep, a folder alphabetically and without subfolders.
    std::vector<const GameFile*> engineList(std::string_view folder, std::string_view suffix) const;
    /// The used copy of every path with that prefix and suffix, at any depth, sorted by name. It leaves out what
    /// macOS puts beside files.
    std::vector<const GameFile*> list(std::string_view prefix = {}, std::string_view suffix = {}) const;
    /// The same of all that comes from the containers which are wanted.
    std::vector<const GameFile*> listFrom(const std::function<bool(const std::string& container)>& isWanted) const;
    /// These two give only paths, and in no order, which in a large game is far cheaper than a list. `search` gives
    /// `visit` each that holds `part`, until that returns false.
    const PathTable::Folders& folders() const;
    void search(std::string_view part, const std::function<bool(std::string_view path)>& visit) const;

    /// Refuses a file of more than `limit` bytes without reading it.
    Result<std::string> read(const GameFile& file, std::size_t limit = limits::fileBytes) const;
    Result<std::string> read(std::string_view path, std::size_t limit = limits::fileBytes) const;
    /// These three take only files that it lists.
    Result<> stream(const GameFile& file, const ByteSink& sink) const;
    /// At least that many of the first bytes, unless the file is shorter.
    Result<std::string> readStart(const GameFile& file, std::size_t bytes) const;
    std::uint64_t sizeOf(const GameFile& file) const;
    /// The source at that place of `containers()`.
    const FileSource& sourceAt(int rank) const;
    /// Null for what is none of them.
    std::shared_ptr<const FileSource> sourceOf(std::string_view container) const;

    /// Differs for another file, and whenever this one has changed.
    std::string stampOf(const GameFile& file) const;

private:
    struct Data;
    std::unique_ptr<Data> m_data;
};

}  // namespace lacquer
