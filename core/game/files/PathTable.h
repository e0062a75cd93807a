#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace lacquer {

/// Numbers the copies of a game's paths in the order in which they are added, and finds them whatever their case and
/// slashes. A game may have a million, so it allocates nothing for each.
class PathTable {
public:
    static constexpr std::uint32_t none = UINT32_MAX;
    /// The first copy of each path that lies directly in a folder, by the folder's search key with its slash.
    using Folders = std::map<std::string, std::vector<std::string_view>, std::less<>>;

    explicit PathTable(std::size_t mostCopies);

    /// Gives the new copy's number; or, if the path has a copy numbered `since` or higher, adds nothing and gives that.
    /// The path must outlive the table.
    std::uint32_t add(std::string_view path, std::uint32_t since);
    /// Starts to fetch the memory that adding the path will need. Waiting for it is most of a large table's time.
    void expect(std::string_view path) const;
    /// `key` is a search key.
    std::uint32_t firstOf(std::string_view key) const { return m_slots[slotOf(key, hashOf(key))].first; }
    std::uint32_t nextAfter(std::uint32_t copy) const { return m_copies[copy].next; }
    std::string_view keyOf(std::uint32_t copy) const;

    const Folders& folders() const { return m_folders; }
    /// Gives `visit` the first copy of each path whose key holds `part`, until that returns false. A NUL in `part`
    /// stands for the key's end.
    void search(std::string_view part, const std::function<bool(std::uint32_t copy)>& visit) const;

private:
    struct Copy {
        std::uint32_t keyStart = 0;
        std::uint32_t keySize = 0;
        std::uint32_t next = none;
        /// Kept up only in the first copy.
        std::uint32_t last = none;
    };
    struct Slot {
        std::uint32_t first = none;
        std::uint32_t hash = 0;
    };

    static std::uint32_t hashOf(std::string_view key);
    std::size_t slotOf(std::string_view key, std::uint32_t hash) const;

    /// Each once, and followed by a NUL.
    std::string m_keys;
    std::vector<Copy> m_copies;
    /// The copy that brought each key, in their order.
    std::vector<std::uint32_t> m_firstCopies;
    /// A hash table, at most half full, whose size is a power of two.
    std::vector<Slot> m_slots;
    Folders m_folders;
    Folders::value_type* m_lastFolder = nullptr;
};

}  // namespace lacquer
