#pragma once

#include "core/game/Game.h"

#include <map>

namespace lacquer {

class UsageIndex;

/// What searching needs to know about a definition. It depends only on its file and on which images exist.
struct DefinitionFacts {
    /// In lower case, with forward slashes.
    std::string text;
    /// The files that it loads or names, in lower case and without extensions.
    std::vector<std::string> images;
    bool broken = false;
    std::size_t stamp = 0;
};

/// A name that the game can draw: a definition, or an image without a script.
struct CatalogEntry {
    std::string name;
    std::string lowerName;
    std::optional<DefinitionRef> definition;
    /// Null for an image.
    const DefinitionFacts* facts = nullptr;
    int definitionCount = 0;
    bool broken = false;
    bool packed = false;
    /// Whether it comes from what was opened, as against a base game.
    bool own = false;
};

/// Every material of one revision of a game: definitions by name, then images by name.
struct MaterialCatalog {
    GamePointer game;
    std::vector<CatalogEntry> entries;
    std::map<SourcePointer, std::shared_ptr<const std::vector<DefinitionFacts>>> facts;
};

using CatalogPointer = std::shared_ptr<const MaterialCatalog>;

/// Takes from `previous`, which may be null, whatever still holds.
CatalogPointer buildCatalog(const GamePointer& game, const CatalogPointer& previous, const Progress& progress = {});

/// The entries that answer every word of the query, those found by name first. A bare word is looked for in names,
/// text and levels; `name:`, `keyword:`, `image:`, `level:` and `file:` narrow it; `is:` takes `broken`, `overridden`,
/// `packed`, `loose`, `own` and `image`. Quotes keep spaces. Images without a script are listed only when searching.
std::vector<const CatalogEntry*> searchCatalog(const MaterialCatalog& catalog, const QString& query,
                                               const UsageIndex* usage);

}  // namespace lacquer
