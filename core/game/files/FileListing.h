#pragma once

#include "core/game/files/PathTable.h"
#include "core/game/files/SearchOrder.h"

namespace lacquer {

/// Every copy of every path in a game's sources. It depends on no file's content, so a game that is read again keeps
/// its listing unless a file has come or gone.
class FileListing {
public:
    struct Entry {
        std::uint32_t rank = 0;
        std::uint32_t indexInSource = 0;
        std::uint32_t place = 0;
    };

    FileListing(std::vector<RankedSource> sources, Dialect dialect);

    bool suits(const std::vector<RankedSource>& sources, Dialect dialect) const;
    const PathTable& table() const { return m_table; }
    /// By the table's numbers: strongest source first, each in its own order.
    const std::vector<Entry>& entries() const { return m_entries; }

private:
    void add(std::uint32_t rank);

    /// The table points into these.
    std::vector<RankedSource> m_sources;
    Dialect m_dialect;
    PathTable m_table;
    std::vector<Entry> m_entries;
};

}  // namespace lacquer
