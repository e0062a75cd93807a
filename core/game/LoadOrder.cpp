#include "core/game/LoadOrder.h"

#include "core/script/CaseBlindMap.h"

#include <algorithm>

namespace lacquer {
namespace {

/// A loose file in a subfolder is read in place of a packed one, but does not put its name on the list.
bool isListed(const GameFile& file) {
    return file.packed || std::ranges::count(file.path, '/') <= 1;
}

/// Where a script stands on the engine's list.
struct ListPlace {
    int rank = 0;
    std::size_t place = 0;
    std::string path;
    auto operator<=>(const ListPlace&) const = default;
};

struct OrderedSource {
    enum class Group { Explicit, Outside, Scripts };

    Group group = Group::Scripts;
    ListPlace listed;
    SourcePointer source;
};

/// For each path, the copy that puts it on the list.
CaseBlindMap<const GameFile*> listedCopies(const std::vector<SourcePointer>& sources) {
    CaseBlindMap<const GameFile*> listed;
    for (const SourcePointer& source : sources) {
        const GameFile& file = source->file();
        if (file.rank < 0 || !isListed(file))
            continue;
        const GameFile*& known = listed[file.path];
        known = known == nullptr || file.rank < known->rank ? &file : known;
    }
    return listed;
}

}  // namespace

bool isInExplicitPlace(std::string_view path) {
    return startsWithIgnoringCase(path, "materials/") || path.find('/') == std::string_view::npos;
}

GameFile placeInGame(const FileSystem& files, GameFile file, Dialect dialect) {
    if (file.packed) {
        file.rank = std::max(files.rankOf(file.container), 0);
        return file;
    }
    const std::string whole = file.location();
    const std::string folder = std::string{traitsOf(dialect).scriptFolder} + '/';
    for (int rank = 0; rank < std::ssize(files.containers()); ++rank) {
        const std::string& container = files.containers()[static_cast<std::size_t>(rank)];
        const std::string start = pathBelow(container);
        if (!whole.starts_with(start))
            continue;
        GameFile placed{.path = whole.substr(start.size()), .container = container, .rank = rank};
        const bool isScript =
            startsWithIgnoringCase(placed.path, folder) && (isListed(placed) || files.find(placed.path) != nullptr);
        if (formatOf(placed.path) == Format::Explicit ? isInExplicitPlace(placed.path) : isScript)
            return placed;
    }
    file.rank = -1;
    return file;
}

void putInLoadOrder(std::vector<SourcePointer>& sources, const FileSystem& files, Dialect dialect) {
    using Group = OrderedSource::Group;
    const CaseBlindMap<const GameFile*> listed = listedCopies(sources);
    std::vector<OrderedSource> ordered;
    ordered.reserve(sources.size());
    for (const SourcePointer& source : sources) {
        const GameFile& file = source->file();
        if (!source->isScript() || file.rank < 0) {
            ordered.push_back({!source->isScript() ? Group::Explicit : Group::Outside,
                               {file.rank, 0, file.rank < 0 ? std::string{} : asciiLower(file.path)},
                               source});
            continue;
        }
        // A twin of another extension is read at the place of the script that it stands for.
        const std::string script = std::string{withoutExtension(file.path)} + ".shader";
        const auto own = listed.find(script);
        const GameFile* at = own != listed.end() ? own->second : files.find(script);
        at = at != nullptr ? at : &file;
        ordered.push_back(
            {Group::Scripts,
             {at->rank, at->place, traitsOf(dialect).ordersScriptsByName ? asciiLower(at->path) : asciiUpper(at->path)},
             source});
    }
    std::ranges::stable_sort(ordered, [dialect](const OrderedSource& a, const OrderedSource& b) {
        if (a.group != b.group || a.listed == b.listed)
            return std::pair{a.group, a.source->file().rank} < std::pair{b.group, b.source->file().rank};
        if (a.group != Group::Scripts)
            return a.listed < b.listed;
        return traitsOf(dialect).ordersScriptsByName ? a.listed.path < b.listed.path : a.listed > b.listed;
    });
    std::ranges::transform(ordered, sources.begin(), &OrderedSource::source);
}

bool haveNoCertainOrder(const GameFile& a, const GameFile& b, Dialect dialect) {
    return !traitsOf(dialect).ordersScriptsByName && !a.packed && a.rank >= 0 && a.container == b.container &&
           a.path != b.path && isListed(a) && isListed(b);
}

}  // namespace lacquer
