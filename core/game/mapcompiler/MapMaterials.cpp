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
            m_reads.push_back(source);
    }
    std::ranges::move(scriptsInOrder(unlisted), std::back_inserter(m_reads));
    m_readPlaces.assign(m_game->sources().size(), -1);
    for (std::uint32_t read = 0; read < m_reads.size(); ++read) {
        m_readPlaces[static_cast<std::size_t>(m_game->placeOf(*m_reads[read]))] = static_cast<int>(read);
        if (m_reads[read]->reachesFurtherForCompiler())
            readAhead(read);
    }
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
        // Saving a new script puts it on the list.
        const bool isRead = source->file().packed ? unlisted == UnlistedPacked::ReadLast
                                                  : source->isScript() && files.find(source->file().path) == nullptr;
        return isRead && waiting.contains(entryOnList(*source));
    });
    return listed;
}

void MapMaterials::readAhead(std::uint32_t read) {
    const auto readInclude = [this](std::string_view path) -> std::optional<std::string> {
        const GameFile* file = m_game->files()->find(path);
        if (const SourcePointer edited = file != nullptr ? m_game->sourceAt(file->location()) : nullptr)
            return std::string{edited->text()};
        Result<std::string> text = m_game->files()->read(path, limits::scriptBytes);
        return text ? std::optional{std::move(*text)} : std::nullopt;
    };
    if (m_reads[read]->mapScript().hasIncludes)
        m_withIncludes[read] = readMapScript(std::string{m_reads[read]->text()}, readInclude);
    const std::vector<MapDefinition>& definitions = readingAt(read).definitions;
    for (std::uint32_t i = 0; i < definitions.size(); ++i) {
        m_ahead.try_emplace(definitions[i].name, Entry{read, i});
        for (const MapLine& line : definitions[i].hasBase ? definitions[i].lines : std::span<const MapLine>{}) {
            if (line.directive->effect == MapEffect::Base)
                m_ahead.try_emplace(materialNamedBy(line), Entry{read, i, true});
        }
    }
}

const MapScript& MapMaterials::readingAt(std::uint32_t read) const {
    const auto own = m_withIncludes.find(read);
    return own != m_withIncludes.end() ? *own->second : m_reads[read]->mapScript();
}

std::optional<MapMaterials::Entry> MapMaterials::entryOf(std::string_view name) const {
    const auto ahead = m_ahead.find(name);
    std::optional<Entry> first = ahead != m_ahead.end() ? std::optional{ahead->second} : std::nullopt;
    // Each with the game's number for the definition.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> candidates;
    for (const std::string& written : {std::string{name}, std::string{name}.append(compilerSuffix)}) {
        for (const auto& [definition, standing] : m_game->definitionsOf(written)) {
            const int read = m_readPlaces[static_cast<std::size_t>(m_game->placeOf(*definition.source))];
            if (read >= 0 && !definition.source->reachesFurtherForCompiler() &&
                definition.outline().usage == Usage::Any && (!first || std::cmp_less(read, first->read)))
                candidates.emplace_back(read, definition.index);
        }
    }
    std::ranges::sort(candidates);
    for (const auto& [read, index] : candidates) {
        if (!m_reads[read]->isScript())
            return Entry{read, index};
        // A fault that the game forgives may cost the compiler this definition, or renumber it.
        const std::vector<MapDefinition>& definitions = readingAt(read).definitions;
        const Span nameSpan = m_reads[read]->definitions()[index].nameSpan;
        const auto found = std::ranges::lower_bound(definitions, nameSpan, {}, &MapDefinition::nameSpan);
        if (found != definitions.end() && found->nameSpan == nameSpan)
            return Entry{read, static_cast<std::uint32_t>(found - definitions.begin())};
    }
    return first;
}

const MapDefinition* MapMaterials::definitionOf(const Entry& entry) const {
    if (m_reads[entry.read]->isScript())
        return &readingAt(entry.read).definitions[entry.definition];
    const std::vector<MapDefinition>& written = m_reads[entry.read]->mapScript(entry.definition).definitions;
    return written.empty() ? nullptr : &written.front();
}

std::optional<MapDefinitionRef> MapMaterials::refTo(const Entry& entry) const {
    const MapDefinition* definition = definitionOf(entry);
    if (definition == nullptr)
        return std::nullopt;
    const SourcePointer& source = m_reads[entry.read];
    return MapDefinitionRef{source, definition,
                            source->isScript() ? definition->nameSpan
                                               : source->definitions()[entry.definition].nameSpan};
}

const MapDefinition* MapMaterials::takenFor(std::string_view name) const {
    const std::optional<Entry> entry = entryOf(name);
    return entry && !entry->isBlank ? definitionOf(*entry) : nullptr;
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
    const std::optional<Entry> entry = entryOf(withoutExtension(name));
    return entry && !entry->isBlank ? refTo(*entry) : std::nullopt;
}

std::optional<MapDefinitionRef> MapMaterials::blankerOf(std::string_view name) const {
    const std::optional<Entry> entry = entryOf(withoutExtension(name));
    return entry && entry->isBlank ? refTo(*entry) : std::nullopt;
}

std::vector<MapDefinitionRef> MapMaterials::remappers() const {
    std::vector<std::string_view> names;
    for (const auto& [name, entry] : m_ahead) {
        if (lastLineWith(definitionOf(entry)->lines, MapEffect::Remap) != nullptr)
            names.push_back(name);
    }
    for (const SourcePointer& source : m_reads) {
        for (const DefinitionOutline& outline :
             source->isScript() ? std::span<const DefinitionOutline>{} : source->definitions())
            names.push_back(withoutCompilerSuffix(outline.name));
    }
    std::vector<MapDefinitionRef> found;
    for (const std::string_view name : names) {
        if (const auto taken = find(name); taken && lastLineWith(taken->definition->lines, MapEffect::Remap) != nullptr)
            found.push_back(*taken);
    }
    return found;
}

const MapScript* MapMaterials::readingOf(const SourceFile& script) const {
    const int place = script.isScript() ? m_game->placeOf(script) : -1;
    const int read = place >= 0 ? m_readPlaces[static_cast<std::size_t>(place)] : -1;
    return read >= 0 ? &readingAt(static_cast<std::uint32_t>(read)) : nullptr;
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
