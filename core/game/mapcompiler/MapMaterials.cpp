#include "core/game/mapcompiler/MapMaterials.h"

#include <algorithm>
#include <bit>
#include <tuple>

namespace lacquer {
namespace {

constexpr int longestDeprecationChain = 16;
constexpr std::size_t longestBaseChain = 64;

const MapLine* lastLineWith(std::span<const MapLine> lines, MapEffect effect) {
    const auto found = std::ranges::find(lines.rbegin(), lines.rend(), effect,
                                         [](const MapLine& line) { return line.directive->effect; });
    return found != lines.rend() ? &*found : nullptr;
}

std::string_view entryOnList(const SourceFile& script) {
    const std::string_view path = withoutExtension(script.file().path);
    return path.substr(path.find('/') + 1);
}

std::string_view materialNamedBy(const MapLine& line) {
    return withoutExtension(line.words.back().text);
}

}  // namespace

std::string shaderListPath(Dialect dialect) {
    return std::string{traitsOf(dialect).scriptFolder} + "/shaderlist.txt";
}

MapMaterials::MapMaterials(const Game& game, UnlistedPacked unlisted)
    : MapMaterials{GamePointer{GamePointer{}, &game}, unlisted} {}

MapMaterials::MapMaterials(GamePointer game, UnlistedPacked unlisted) : m_game{std::move(game)} {
    for (const SourcePointer& source : m_game->sources()) {
        if (!source->isScript() && !source->isSkipped() && !m_game->isShadowed(*source))
            m_reads.push_back({source});
    }
    for (SourcePointer& source : scriptsInOrder(unlisted))
        addScript(std::move(source));
    index();
}

std::vector<SourcePointer> MapMaterials::scriptsInOrder(UnlistedPacked unlisted) {
    constexpr std::string_view suffix = suffixOf(Format::Script);
    const auto stemOf = [suffix](std::string_view name) {
        return name.substr(0, name.size() - (endsWithIgnoringCase(name, suffix) ? suffix.size() : 0));
    };
    std::vector<SourcePointer> all;
    for (const SourcePointer& source : m_game->sources()) {
        // A `.mtr` stands in for the `.shader` beside it, which is not among the sources.
        if (source->isScript() && !isExtendedScript(source->file().path, m_game->dialect()) &&
            !m_game->isShadowed(*source))
            all.push_back(source);
    }
    std::ranges::stable_sort(all, {}, [](const SourcePointer& source) {
        const GameFile& file = source->file();
        return std::tie(file.packed, file.rank, file.place, file.path);
    });

    // A script from outside the game is on no list, but was opened in order to be seen.
    std::vector<SourcePointer> listed;
    CaseBlindMap<SourcePointer> waiting;
    for (const SourcePointer& source : all) {
        if (source->file().path.find('/') == std::string::npos)
            listed.push_back(source);
        else
            waiting.emplace(entryOnList(*source), source);
    }
    const FileSystem& files = *m_game->files();
    for (const GameFile* list : files.copiesOf(shaderListPath(m_game->dialect()))) {
        const Result<std::string> text = files.read(*list, limits::scriptBytes);
        for (const MapWord& word : splitMapWords(text ? std::string_view{*text} : std::string_view{})) {
            m_hasList = true;
            if (auto script = waiting.extract(stemOf(word.text)))
                listed.push_back(std::move(script.mapped()));
        }
    }
    if (!m_hasList)
        return all;
    std::ranges::copy_if(all, std::back_inserter(listed), [&](const SourcePointer& source) {
        return unlisted == UnlistedPacked::ReadLast && source->file().packed && waiting.contains(entryOnList(*source));
    });
    return listed;
}

void MapMaterials::addScript(SourcePointer source) {
    const MapScript* script = &source->mapScript();
    if (script->hasIncludes) {
        const auto readInclude = [this](std::string_view path) -> std::optional<std::string> {
            const GameFile* file = m_game->files()->find(path);
            if (const SourcePointer edited = file != nullptr ? m_game->sourceAt(file->location()) : nullptr)
                return std::string{edited->text()};
            Result<std::string> text = m_game->files()->read(path, limits::scriptBytes);
            return text ? std::optional{std::move(*text)} : std::nullopt;
        };
        script = m_withIncludes.emplace_back(readMapScript(std::string{source->text()}, readInclude)).get();
    }
    m_reads.push_back({std::move(source), script});
}

void MapMaterials::index() {
    std::vector<Entry> asked;
    for (std::uint32_t read = 0; read < m_reads.size(); ++read) {
        const auto& [source, script] = m_reads[read];
        const std::size_t count = script != nullptr ? script->definitions.size() : source->definitions().size();
        for (std::uint32_t i = 0; i < count; ++i) {
            if (script == nullptr) {
                const DefinitionOutline& outline = source->definitions()[i];
                const std::string_view name = withoutCompilerSuffix(outline.name);
                if (outline.usage == Usage::Any)
                    asked.push_back({name, CaseBlindHash{}(name), read, i});
                continue;
            }
            const MapDefinition& definition = script->definitions[i];
            asked.push_back({definition.name, definition.hash, read, i});
            for (const MapLine& line : definition.hasBase ? definition.lines : std::span<const MapLine>{}) {
                if (line.directive->effect == MapEffect::Base)
                    asked.push_back({materialNamedBy(line), CaseBlindHash{}(materialNamedBy(line)), read, i, true});
            }
        }
    }
    m_table.resize(std::bit_ceil(2 * asked.size() + 1));
    m_entries.reserve(asked.size());
    for (const Entry& entry : asked) {
        if (std::uint32_t& slot = m_table[placeOf(entry.name, entry.hash)]; slot == 0) {
            m_entries.push_back(entry);
            slot = static_cast<std::uint32_t>(m_entries.size());
        }
    }
}

std::size_t MapMaterials::placeOf(std::string_view name, std::size_t hash) const {
    for (std::size_t place = hash;; ++place) {
        place &= m_table.size() - 1;
        const std::uint32_t slot = m_table[place];
        if (slot == 0 || (m_entries[slot - 1].hash == hash && CaseBlindEqual{}(m_entries[slot - 1].name, name)))
            return place;
    }
}

const MapMaterials::Entry* MapMaterials::entryOf(std::string_view name) const {
    const std::uint32_t slot = m_table[placeOf(name, CaseBlindHash{}(name))];
    return slot != 0 ? &m_entries[slot - 1] : nullptr;
}

const MapDefinition* MapMaterials::definitionOf(const Entry& entry) const {
    const auto& [source, script] = m_reads[entry.read];
    if (script != nullptr)
        return &script->definitions[entry.definition];
    const std::vector<MapDefinition>& written = source->mapScript(entry.definition).definitions;
    return written.empty() ? nullptr : &written.front();
}

std::optional<MapDefinitionRef> MapMaterials::refTo(const Entry& entry) const {
    const MapDefinition* definition = definitionOf(entry);
    if (definition == nullptr)
        return std::nullopt;
    const auto& [source, script] = m_reads[entry.read];
    return MapDefinitionRef{source, definition,
                            script != nullptr ? definition->nameSpan
                                              : source->definitions()[entry.definition].nameSpan};
}

const MapDefinition* MapMaterials::takenFor(std::string_view name) const {
    const Entry* entry = entryOf(name);
    return entry != nullptr && !entry->isBlank ? definitionOf(*entry) : nullptr;
}

std::vector<std::span<const MapLine>> MapMaterials::linesOf(const MapDefinition* definition) const {
    std::vector<std::span<const MapLine>> parts;
    while (definition != nullptr && parts.size() < longestBaseChain) {
        const std::span<const MapLine> lines = definition->lines;
        const MapLine* base = definition->hasBase ? lastLineWith(lines, MapEffect::Base) : nullptr;
        parts.push_back(base != nullptr ? lines.subspan(static_cast<std::size_t>(base - lines.data()) + 1) : lines);
        const MapDefinition* next = base != nullptr ? takenFor(materialNamedBy(*base)) : nullptr;
        definition = next != definition ? next : nullptr;
    }
    std::ranges::reverse(parts);
    return parts;
}

MapMaterial MapMaterials::materialOf(std::string_view name) const {
    const std::string_view asked = withoutExtension(name);
    name = asked;
    std::vector<std::span<const MapLine>> parts = linesOf(takenFor(name));
    for (int step = 0; step < longestDeprecationChain && !parts.empty(); ++step) {
        const MapLine* successor = lastLineWith(parts.back(), MapEffect::Deprecate);
        if (successor == nullptr)
            break;
        name = materialNamedBy(*successor);
        parts = linesOf(takenFor(name));
    }
    MapMaterial material = mapMaterialFrom(name, parts, *m_game->files(), m_game->dialect());
    if (material.storedName.empty() && name != asked)
        material.storedName = name;
    return material;
}

MapMaterial MapMaterials::materialOf(const MapDefinition& definition) const {
    return mapMaterialFrom(definition.name, linesOf(&definition), *m_game->files(), m_game->dialect());
}

std::optional<MapDefinitionRef> MapMaterials::find(std::string_view name) const {
    const Entry* entry = entryOf(withoutExtension(name));
    return entry != nullptr && !entry->isBlank ? refTo(*entry) : std::nullopt;
}

std::optional<MapDefinitionRef> MapMaterials::blankerOf(std::string_view name) const {
    const Entry* entry = entryOf(withoutExtension(name));
    return entry != nullptr && entry->isBlank ? refTo(*entry) : std::nullopt;
}

std::vector<MapDefinitionRef> MapMaterials::definitionsWith(MapEffect effect) const {
    std::vector<MapDefinitionRef> found;
    for (const Entry& entry : m_entries) {
        const MapDefinition* definition = entry.isBlank ? nullptr : definitionOf(entry);
        if (definition != nullptr && lastLineWith(definition->lines, effect) != nullptr)
            found.push_back(*refTo(entry));
    }
    return found;
}

const MapScript* MapMaterials::readingOf(const SourceFile& script) const {
    const auto read = std::ranges::find(m_reads, &script, [](const Read& one) { return one.source.get(); });
    return read != m_reads.end() ? read->script : nullptr;
}

const MapDefinition* mapDefinitionOf(const DefinitionRef& definition) {
    const SourceFile& source = *definition.source;
    const std::vector<MapDefinition>& all =
        source.mapScript(source.isScript() ? 0 : static_cast<std::size_t>(definition.index)).definitions;
    if (!source.isScript())
        return all.empty() ? nullptr : &all.front();
    const Span name = definition.outline().nameSpan;
    const auto found = std::ranges::lower_bound(all, name, {}, &MapDefinition::nameSpan);
    return found != all.end() && found->nameSpan == name ? &*found : nullptr;
}

MapMaterial mapMaterialAsWritten(const Game& game, const MapDefinition& definition) {
    MapMaterial material;
    if (definition.hasBase || !game.definitionsOf(std::string{definition.name}.append(compilerSuffix)).empty()) {
        const MapMaterials materials{game};
        const std::optional<MapDefinitionRef> taken = materials.find(definition.name);
        const bool hasTwin = !definition.forCompilerOnly && taken && taken->definition->forCompilerOnly;
        material = materials.materialOf(hasTwin ? *taken->definition : definition);
    } else {
        const std::span<const MapLine> lines = definition.lines;
        material = mapMaterialFrom(definition.name, {&lines, 1}, *game.files(), game.dialect());
    }
    material.otherLines.clear();
    return material;
}

}  // namespace lacquer
