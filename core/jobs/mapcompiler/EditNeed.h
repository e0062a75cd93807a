#pragma once

#include "core/game/mapcompiler/MapMaterials.h"

namespace lacquer {

class UsageIndex;

/// What the map compiler must do again before a level shows a change.
struct EditNeed {
    CompileNeed need = CompileNeed::Nothing;
    /// Only reflected light changes, which a level has if it is lit with `-bounce`.
    bool onlyWithBounce = false;
    /// The first that needs so much.
    std::string material;
    /// It needs nothing only because no shaderlist names the script.
    bool isUnread = false;
    bool operator==(const EditNeed&) const = default;
};

/// By the games' convention, brushes take their materials from `textures/`.
bool isForBrushes(std::string_view material);

EditNeed differenceBetween(const MapMaterial& before, const FileSystem& filesBefore, const MapMaterial& after,
                           const FileSystem& filesAfter);

/// The most that any material needs which is for brushes, or which `uses` finds in a level. Not set if the two games'
/// texts are the same.
std::optional<EditNeed> needOfEdit(const Game& saved, const Game& edited, const UsageIndex* uses = nullptr);

/// One short line.
Message describeNeed(const EditNeed& need);

}  // namespace lacquer
