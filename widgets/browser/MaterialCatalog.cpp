#include "widgets/browser/MaterialCatalog.h"

#include "core/game/UsageIndex.h"

#include <QProcess>

#include <set>

namespace lacquer {
namespace {

std::string searchable(std::string_view text) {
    std::string lower = asciiLower(text);
    std::ranges::replace(lower, '\\', '/');
    return lower;
}

std::vector<DefinitionFacts> factsOfFile(const Game& game, const SourcePointer& source) {
    std::vector<DefinitionFacts> all;
    for (const DefinitionRef& definition : definitionsIn(source)) {
        const CompiledMaterial compiled = game.compile(definition);
        DefinitionFacts facts{.text = searchable(definition.outline().span.in(source->text()))};
        facts.broken = compiled.verdict != Verdict::Accepted && compiled.verdict != Verdict::NothingToDraw;
        facts.stamp = std::hash<std::string>{}(facts.text) + static_cast<std::size_t>(compiled.verdict);
        for (const ImageLoad& load : compiled.imageLoads)
            facts.images.push_back(searchable(withoutExtension(load.spelling)));
        // The game stops loading images at its first problem, and loads none for the tools.
        for (const QByteArray& word : QByteArray::fromStdString(facts.text).replace('"', ' ').simplified().split(' ')) {
            if (const std::string path = word.toStdString(); isImagePath(path))
                facts.images.emplace_back(withoutExtension(path));
        }
        all.push_back(std::move(facts));
    }
    return all;
}

void addPlainImages(MaterialCatalog& catalog) {
    std::set<std::string> names;
    for (const CatalogEntry& entry : catalog.entries)
        names.insert(entry.lowerName);
    const std::vector<std::string>& bases = catalog.game->setup().baseGames;
    for (const GameFile* file : catalog.game->files()->list()) {
        const std::string_view name = withoutExtension(file->path);
        if (catalog.game->files()->readsImage(file->path) && names.insert(asciiLower(name)).second) {
            const bool own = std::ranges::none_of(
                bases, [&](const std::string& base) { return file->location().starts_with(pathBelow(base)); });
            catalog.entries.push_back(
                {.name = std::string{name}, .lowerName = asciiLower(name), .packed = file->packed, .own = own});
        }
    }
}

bool holds(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

bool isInLevel(const CatalogEntry& entry, std::string_view level, const UsageIndex* usage) {
    const std::string path = "maps/" + std::string{level} + ".bsp";
    return usage != nullptr && std::ranges::any_of(usage->usesOf(entry.name), [&](const MaterialUse& use) {
               return use.kind == MaterialUse::Kind::Level && (level.empty() || equalsIgnoringCase(use.path, path));
           });
}

bool usesImage(const CatalogEntry& entry, std::string_view image, const FileSystem& files) {
    const std::string_view wanted = withoutExtension(image);
    // An image's whole name means that image, and not the longer names that start with it.
    const bool whole = files.findImage(image) != nullptr;
    const auto answers = [&](const std::string& name) { return whole ? name == wanted : holds(name, wanted); };
    return entry.facts != nullptr ? std::ranges::any_of(entry.facts->images, answers) : answers(entry.lowerName);
}

bool hasQuality(const CatalogEntry& entry, std::string_view quality) {
    return (quality == "broken" && entry.broken) || (quality == "overridden" && entry.definitionCount > 1) ||
           (quality == "packed" && entry.packed) || (quality == "loose" && !entry.packed) ||
           (quality == "own" && entry.own) || (quality == "image" && !entry.definition);
}

enum class WordMatch { None, Elsewhere, Direct };

WordMatch matchWord(const CatalogEntry& entry, std::string_view word, const Game& game, const UsageIndex* usage) {
    const std::string_view field = word.substr(0, word.find(':') + 1);
    const std::string_view value = word.substr(field.size());
    const auto directly = [](bool matches) { return matches ? WordMatch::Direct : WordMatch::None; };
    const std::string_view body = entry.facts != nullptr ? std::string_view{entry.facts->text} : "";
    if (field == "name:")
        return directly(holds(entry.lowerName, value));
    if (field == "keyword:")
        return directly(holds(body, value));
    if (field == "image:")
        return directly(usesImage(entry, value, *game.files()));
    if (field == "level:")
        return directly(isInLevel(entry, value, usage));
    if (field == "file:")
        return directly(entry.definition && holds(asciiLower(entry.definition->source->file().path), value));
    if (field == "is:")
        return directly(hasQuality(entry, value));
    if (holds(entry.lowerName, word) || entry.lowerName == withoutExtension(word))
        return WordMatch::Direct;
    return holds(body, word) || isInLevel(entry, word, usage) ? WordMatch::Elsewhere : WordMatch::None;
}

}  // namespace

CatalogPointer buildCatalog(const GamePointer& game, const CatalogPointer& previous, const Progress& progress) {
    auto catalog = std::make_shared<MaterialCatalog>();
    catalog->game = game;
    if (previous && previous->game->files() == game->files()) {
        for (const SourcePointer& source : game->sources()) {
            if (const auto known = previous->facts.find(source); known != previous->facts.end())
                catalog->facts.insert(*known);
        }
    }
    const auto materials = game->materials();
    for (const auto& [definition, standing] : materials) {
        progress.report(catalog->entries.size(), materials.size());
        auto& ofFile = catalog->facts[definition.source];
        if (!ofFile)
            ofFile = std::make_shared<std::vector<DefinitionFacts>>(factsOfFile(*game, definition.source));
        const DefinitionFacts& facts = (*ofFile)[static_cast<std::size_t>(definition.index)];
        catalog->entries.push_back({.name = definition.name(),
                                    .lowerName = searchable(definition.name()),
                                    .definition = definition,
                                    .facts = &facts,
                                    .definitionCount = static_cast<int>(game->definitionsOf(definition.name()).size()),
                                    .broken = facts.broken || standing != Standing::Used,
                                    .packed = definition.source->file().packed,
                                    .own = game->isOwn(definition)});
    }
    addPlainImages(*catalog);
    return catalog;
}

std::vector<const CatalogEntry*> searchCatalog(const MaterialCatalog& catalog, const QString& query,
                                               const UsageIndex* usage) {
    std::vector<std::string> words;
    for (const QString& word : QProcess::splitCommand(query))
        words.push_back(searchable(word.toStdString()));
    const bool hasScripts = !catalog.entries.empty() && catalog.entries.front().definition;
    std::vector<const CatalogEntry*> direct;
    std::vector<const CatalogEntry*> elsewhere;
    for (const CatalogEntry& entry : catalog.entries) {
        WordMatch match = words.empty() && !entry.definition && hasScripts ? WordMatch::None : WordMatch::Direct;
        for (auto word = words.begin(); word != words.end() && match != WordMatch::None; ++word)
            match = std::min(match, matchWord(entry, *word, *catalog.game, usage));
        if (match != WordMatch::None)
            (match == WordMatch::Direct ? direct : elsewhere).push_back(&entry);
    }
    direct.insert(direct.end(), elsewhere.begin(), elsewhere.end());
    return direct;
}

}  // namespace lacquer
