#pragma once

#include "core/game/Game.h"
#include "core/game/mapcompiler/MapMaterial.h"

namespace lacquer {

/// The level editor and the map compiler read only the scripts that some file of this path names, if there is one.
std::string shaderListPath(Dialect dialect);

/// A definition as the map compiler reads it.
struct MapDefinitionRef {
    SourcePointer source;
    const MapDefinition* definition = nullptr;
    /// In the source, which for an explicit file is not the text that the definition was read from.
    Span nameSpan;

    int line() const { return source->lines().lineOf(nameSpan.begin); }
};

/// What becomes of a packed script that no list names. The compiler skips it. But a game's list is often older than the
/// scripts with which its levels were compiled, and saving an edit puts the script on a list.
enum class UnlistedPacked { ReadLast, Skipped };

/// A game's materials as the map compiler (q3map2) reads them. An explicit definition counts as the script that
/// `convert` would write, and comes before all scripts. Cheap to make: a script is read when a name in it is asked for.
/// Immutable, and so safe to share between threads.
class MapMaterials {
public:
    explicit MapMaterials(GamePointer game, UnlistedPacked unlisted = UnlistedPacked::ReadLast);
    /// The game must outlive it.
    explicit MapMaterials(const Game& game, UnlistedPacked unlisted = UnlistedPacked::ReadLast);

    const Game& game() const { return *m_game; }

    /// A name's extension is ignored. One without a definition gives its image.
    MapMaterial materialOf(std::string_view name) const;
    /// What it would be if the compiler took this definition.
    MapMaterial materialOf(const MapDefinition& definition) const;
    LightSettings lightOf(std::string_view name) const { return materialOf(name).light; }

    /// The definition that the compiler takes for a name.
    std::optional<MapDefinitionRef> find(std::string_view name) const;
    /// The definition whose `q3map_baseShader` asks for the name before it is defined, which leaves it blank for good.
    std::optional<MapDefinitionRef> blankerOf(std::string_view name) const;
    /// Those that the compiler takes and that have a `q3map_remapShader`.
    std::vector<MapDefinitionRef> remappers() const;

    /// Whether some shaderlist.txt names a script. If not, the compiler reads them all.
    bool hasList() const { return m_hasList; }
    /// Its reading of a script, or null for one that it does not read.
    const MapScript* readingOf(const SourceFile& script) const;

private:
    struct Entry {
        /// The place of its source in the order of reading.
        std::uint32_t read = 0;
        std::uint32_t definition = 0;
        /// The name is blank, and the definition is the one that made it so.
        bool isBlank = false;
    };

    std::vector<SourcePointer> scriptsInOrder(UnlistedPacked unlisted);
    /// For a script whose names the game's index does not tell.
    void readAhead(std::uint32_t read);
    const MapScript& readingAt(std::uint32_t read) const;
    std::optional<Entry> entryOf(std::string_view name) const;
    const MapDefinition* definitionOf(const Entry& entry) const;
    std::optional<MapDefinitionRef> refTo(const Entry& entry) const;
    const MapDefinition* takenFor(std::string_view name) const;
    /// What counts of the definition's lines and of its bases', the earliest first.
    std::vector<std::span<const MapLine>> linesOf(const MapDefinition* definition) const;

    GamePointer m_game;
    bool m_hasList = false;
    std::vector<SourcePointer> m_reads;
    /// By `Game::placeOf`: the place in `m_reads`, or -1.
    std::vector<int> m_readPlaces;
    /// What a script includes may change without it, so such a script is read anew.
    std::map<std::uint32_t, std::shared_ptr<const MapScript>> m_withIncludes;
    /// The first of each name in the scripts that were read ahead.
    CaseBlindMap<Entry> m_ahead;
};

/// The compiler's reading of a definition that the game sees. Null if a fault before it makes the compiler miss it.
const MapDefinition* mapDefinitionOf(const DefinitionRef& definition);

/// What the definition says to the compiler, whether or not that reads its script; or its twin `name:q3map`, if the
/// compiler takes one. It looks at other scripts only for a twin or a base, and gives no `otherLines`.
MapMaterial mapMaterialAsWritten(const Game& game, const MapDefinition& definition);

}  // namespace lacquer
