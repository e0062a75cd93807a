#pragma once

#include "core/game/Game.h"

namespace lacquer {

/// Picks the names that best answer some typed words, from more than a list could show. Case does not matter.
class NameSieve {
public:
    enum class Match {
        Words,
        /// A word may also be there as letters in order.
        Letters,
    };

    /// Names that start with `favoured` are the last to be dropped; else those with whole words, and then the short.
    NameSieve(std::string_view typed, Match match, std::size_t most, std::string_view favoured = {});

    /// The name must outlive the sieve.
    void add(std::string_view name);
    /// Adds the part that `nameOf` takes of each of the game's paths, unless that is empty.
    void addFiles(const FileSystem& files, const std::function<std::string_view(std::string_view path)>& nameOf);
    /// All that are defined, and each image without its extension.
    void addMaterials(const Game& game);

    bool hasDropped() const { return m_hasDropped; }
    /// Each once, and sorted.
    std::vector<std::string_view> take();

private:
    using Rank = std::tuple<bool, bool, std::size_t>;

    void keepBest();

    std::vector<std::string> m_words;
    Match m_match;
    std::size_t m_most;
    std::string m_favoured;
    std::string m_key;
    std::vector<std::pair<Rank, std::string_view>> m_found;
    bool m_hasDropped = false;
    /// Once some have been dropped, no name of this rank or a worse is looked at.
    Rank m_bar;
};

}  // namespace lacquer
