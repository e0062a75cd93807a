#include "core/game/files/FileListing.h"

#include "core/game/files/Dependencies.h"
#include "core/game/files/Paths.h"
#include "core/script/DialectFiles.h"

#include <algorithm>

namespace lacquer {
namespace {

bool isRefusedPath(std::string_view path) {
    return path.find("..") != std::string_view::npos || path.find("::") != std::string_view::npos;
}

std::size_t pathsIn(const std::vector<RankedSource>& sources) {
    std::size_t count = 0;
    for (const RankedSource& source : sources)
        count += source.files->paths().size();
    return count;
}

}  // namespace

FileListing::FileListing(std::vector<RankedSource> sources, Dialect dialect)
    : m_sources{std::move(sources)}, m_dialect{dialect}, m_table{pathsIn(m_sources)} {
    m_entries.reserve(pathsIn(m_sources));
    for (std::uint32_t rank = 0; rank < m_sources.size(); ++rank)
        add(rank);
}

bool FileListing::suits(const std::vector<RankedSource>& sources, Dialect dialect) const {
    const auto listsTheSame = [](const RankedSource& a, const RankedSource& b) {
        return a.packed == b.packed && a.deleted == b.deleted &&
               (a.files == b.files || a.files->paths() == b.files->paths());
    };
    return dialect == m_dialect && std::ranges::equal(sources, m_sources, listsTheSame);
}

void FileListing::add(std::uint32_t rank) {
    const auto& [container, packed, source, deleted] = m_sources[rank];
    const bool needsPlainPaths = packed && fileRulesOf(m_dialect).packageOrder == PackageOrder::Dependencies;
    const std::vector<std::string>& paths = source->paths();
    const auto first = static_cast<std::uint32_t>(m_entries.size());
    constexpr std::uint32_t lookAhead = 8;
    for (std::uint32_t i = 0; i < paths.size(); ++i) {
        if (i + lookAhead < paths.size())
            m_table.expect(paths[i + lookAhead]);
        if (isRefusedPath(paths[i]) || paths[i].starts_with('/') ||
            (needsPlainPaths && !isPlainPackagePath(paths[i])) ||
            (!deleted.empty() && deleted.contains(searchKey(paths[i]))))
            continue;
        // A path that occurs twice in a pk3 is listed at its first place and read from its last.
        if (const std::uint32_t copy = m_table.add(paths[i], first); copy == m_entries.size())
            m_entries.push_back({rank, i, packed ? i : 0});
        else if (packed)
            m_entries[copy].indexInSource = i;
    }
}

}  // namespace lacquer
