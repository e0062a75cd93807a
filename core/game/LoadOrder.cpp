#include "core/game/LoadOrder.h"

#include "core/game/Game.h"
#include "core/script/CaseBlindMap.h"
#include "core/script/DialectFiles.h"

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
    enum class Group { Explicit, Outside, ExtendedScripts, Scripts };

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

ListPlace listPlaceOf(const GameFile& file, const FileRules& rules) {
    switch (rules.winningScript) {
    case WinningScript::LastListed:
    case WinningScript::FirstListed:
        break;
    case WinningScript::FirstName:
    case WinningScript::Undefined:
        return {0, 0, asciiLower(file.path)};
    case WinningScript::LastName:
        return {0, 0, asciiUpper(file.path)};
    }
    return {file.rank, file.place, rules.sortsLooseScripts ? file.path : asciiUpper(file.path)};
}

Message whyItWinsByTheList(const GameFile& winner, const GameFile& loser, const FileRules& rules) {
    const bool isLast = rules.winningScript == WinningScript::LastListed;
    if (winner.container != loser.container)
        return {isLast ? LACQUER_TR_NOOP("Between scripts with different names, the one in the weaker source wins.")
                       : LACQUER_TR_NOOP("Between scripts with different names, the one in the stronger source wins.")};
    if (winner.packed)
        return {isLast ? LACQUER_TR_NOOP("Within one pk3, the script that comes later in its directory wins.")
                       : LACQUER_TR_NOOP("Within one pk3, the script that comes first in its directory wins.")};
    if (rules.sortsLooseScripts)
        return {LACQUER_TR_NOOP("Within one folder, the script whose name comes first wins, and capitals come first.")};
    return {LACQUER_TR_NOOP(
        "Between loose scripts the winner depends on load order, and differs between systems and engines.")};
}

Message whyItsScriptWins(const SourceFile& winner, const SourceFile& loser, const FileRules& rules) {
    if (winner.isExtended() && !loser.isExtended())
        return {LACQUER_TR_NOOP("A script whose name ends in %1 beats all others."), rules.extendedScriptSuffix};
    switch (rules.winningScript) {
    case WinningScript::LastListed:
    case WinningScript::FirstListed:
        break;
    case WinningScript::FirstName:
        return {LACQUER_TR_NOOP("The script whose file name comes first in the alphabet wins, wherever it lies.")};
    case WinningScript::LastName:
        return {LACQUER_TR_NOOP("The script whose file name comes last in the alphabet wins, wherever it lies.")};
    case WinningScript::Undefined:
        return {LACQUER_TR_NOOP("In this engine it is a matter of chance which script wins.")};
    }
    return whyItWinsByTheList(winner.file(), loser.file(), rules);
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
    const FileRules& rules = fileRulesOf(dialect);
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
        const bool isExtended = source->isExtended();
        // A twin of another extension is read at the place of the script that it stands for.
        const std::string script = isExtended ? file.path : std::string{withoutExtension(file.path)} + ".shader";
        const auto own = listed.find(script);
        const GameFile* at = own != listed.end() ? own->second : files.find(script);
        at = at != nullptr ? at : &file;
        ordered.push_back({isExtended ? Group::ExtendedScripts : Group::Scripts, listPlaceOf(*at, rules), source});
    }
    const bool lastWins =
        rules.winningScript == WinningScript::LastListed || rules.winningScript == WinningScript::LastName;
    std::ranges::stable_sort(ordered, [lastWins](const OrderedSource& a, const OrderedSource& b) {
        if (a.group != b.group || a.listed == b.listed)
            return std::pair{a.group, a.source->file().rank} < std::pair{b.group, b.source->file().rank};
        return lastWins && a.group >= Group::ExtendedScripts ? a.listed > b.listed : a.listed < b.listed;
    });
    std::ranges::transform(ordered, sources.begin(), &OrderedSource::source);
}

bool haveNoCertainOrder(const GameFile& a, const GameFile& b, Dialect dialect) {
    const FileRules& rules = fileRulesOf(dialect);
    if (a.rank < 0 || b.rank < 0 || a.path == b.path)
        return false;
    const bool goesByList =
        rules.winningScript == WinningScript::LastListed || rules.winningScript == WinningScript::FirstListed;
    return rules.winningScript == WinningScript::Undefined ||
           (goesByList && !rules.sortsLooseScripts && !a.packed && a.container == b.container && isListed(a) &&
            isListed(b));
}

Message whyItWins(const Game& game, const DefinitionRef& winner, const DefinitionRef& loser) {
    const FileRules& rules = fileRulesOf(game.dialect());
    const bool isOneFile = winner.source == loser.source;
    if (isOneFile && winner.index < loser.index)
        return {LACQUER_TR_NOOP("Within one file, the first definition wins.")};
    if (!winner.source->isScript())
        return {LACQUER_TR_NOOP("Among explicit files, the strongest source wins.")};
    if (!isOneFile && winner.source->file().rank < 0)
        return {LACQUER_TR_NOOP("A script that is opened from outside the game is shown in place of the game's own.")};
    const bool comesLater = isOneFile || game.placeOf(*winner.source) > game.placeOf(*loser.source);
    if (comesLater && rules.duplicates == Duplicates::LastIfSlotTaken)
        return {LACQUER_TR_NOOP("An earlier material shares this name's place in the engine's table, and then the "
                                "definition that is read last wins.")};
    if (isOneFile)
        return {LACQUER_TR_NOOP("Within one file, the last definition wins.")};
    if (winner.index == 0 && rules.duplicates == Duplicates::OpeningDefinitionFirst)
        return {LACQUER_TR_NOOP("The first definition of a script beats all others, and of two such the one in the "
                                "stronger source wins.")};
    return whyItsScriptWins(*winner.source, *loser.source, rules);
}

}  // namespace lacquer
