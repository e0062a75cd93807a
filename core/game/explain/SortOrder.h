#pragma once

#include "core/game/Game.h"

#include <algorithm>

// Why a material is drawn when it is.

namespace lacquer {

struct SortMark {
    float sort = 0;
    /// The word for it in a script, if there is one.
    std::string_view keyword;
    /// A translatable label, such as "Decals".
    const char* label = "";
};

/// The sorts that have a role, lowest first.
std::span<const SortMark> sortScale();

struct SortStep {
    Rule rule = Rule::Written;
    /// False for a rule that was tried first and does not apply.
    bool applies = false;
    Message text;
    /// Empty if there is no text to point at.
    Span span;
};

/// The rules in the order in which the engine tries them, up to the one that decides; then the reasons that it rests
/// on.
std::vector<SortStep> explainSort(const ResolvedMaterial& material);

struct SortChange {
    Message title;
    TextEdit edit;
    float sort = 0;
};

/// Changes of one line that would give a script's material another sort.
std::vector<SortChange> sortChanges(const Game& game, const DefinitionRef& definition);

struct SortedMaterial {
    DefinitionRef definition;
    float sort = 0;
    /// Another material has the same sort, so the order in which a level loads them decides.
    bool tied = false;
};

/// Orders entries like `SortedMaterial` by their `sort`, keeping the order of equal ones, and sets `tied` on those.
template <typename Entry>
void putInDrawOrder(std::vector<Entry>& entries) {
    std::ranges::stable_sort(entries, {}, &Entry::sort);
    for (std::size_t i = 1; i < entries.size(); ++i) {
        if (entries[i - 1].sort == entries[i].sort)
            entries[i - 1].tied = entries[i].tied = true;
    }
}

/// The materials that the game accepts, lowest sort first and by name within one. Compiles them all.
std::vector<SortedMaterial> materialsInDrawOrder(const Game& game);

}  // namespace lacquer
