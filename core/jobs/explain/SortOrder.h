#pragma once

#include "core/game/Game.h"

#include <algorithm>
#include <map>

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

    const std::string& name() const { return definition.name(); }
};

/// The order in which the game first asks for a level's materials, which decides among equal sorts.
class LoadOrder {
public:
    /// Of no level: nothing has a place.
    LoadOrder() = default;
    static Result<LoadOrder> ofLevel(const GamePointer& game, std::string_view level);

    /// Images without a script too.
    const std::vector<std::string>& names() const { return m_names; }
    bool has(std::string_view name) const { return placeOf(name) < m_names.size(); }
    /// What the level does not load comes after all that it does.
    std::size_t placeOf(std::string_view name) const;

private:
    std::vector<std::string> m_names;
    std::map<std::string, std::size_t> m_places;
};

/// Orders entries like `SortedMaterial` by their `sort` and then by load order, and sets `tied` on equal sorts. Those
/// that the load order does not place keep their order.
template <typename Entry>
void putInDrawOrder(std::vector<Entry>& entries, const LoadOrder& order) {
    std::ranges::stable_sort(entries, {},
                             [&](const Entry& entry) { return std::pair{entry.sort, order.placeOf(entry.name())}; });
    for (std::size_t i = 1; i < entries.size(); ++i) {
        if (entries[i - 1].sort == entries[i].sort)
            entries[i - 1].tied = entries[i].tied = true;
    }
}

/// The materials that the game accepts, lowest sort first; within one, in load order and then by name. Compiles
/// them all.
std::vector<SortedMaterial> materialsInDrawOrder(const Game& game, const LoadOrder& order = {},
                                                 const Progress& progress = {});

}  // namespace lacquer
