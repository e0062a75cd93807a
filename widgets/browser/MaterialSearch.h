#pragma once

#include "core/game/Game.h"

#include <QString>

namespace lacquer {

class UsageIndex;

/// A name that the game can draw: a definition, or an image without a script. It lives as long as its game.
struct FoundMaterial {
    std::string_view name;
    std::optional<DefinitionRef> definition;
    /// Rises through the definitions by name, and then through the images.
    std::uint32_t order = 0;
};

/// Whether the game cannot use the definition.
bool isBroken(const Game& game, const DefinitionRef& definition);

/// The materials that answer every word of the query, those found by name first. A bare word is looked for in names,
/// text and levels; `name:`, `keyword:`, `image:`, `level:` and `file:` narrow it; `is:` takes `broken`, `overridden`,
/// `packed`, `loose`, `own` and `image`. Quotes keep spaces. Images without a script are listed only when searching.
std::vector<FoundMaterial> searchMaterials(const Game& game, const QString& query, const UsageIndex* usage,
                                           const Progress& progress = {});

/// Whether all that answers `query` is known to answer `earlier`, as it mostly is while one types.
bool narrowsSearch(const Game& game, const QString& query, const QString& earlier);
/// Gives what `searchMaterials` does, from what that gave for such an earlier query.
std::vector<FoundMaterial> searchAmong(std::vector<FoundMaterial> earlier, const Game& game, const QString& query,
                                       const UsageIndex* usage, const Progress& progress = {});

}  // namespace lacquer
