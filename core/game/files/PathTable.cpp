#include "core/game/files/PathTable.h"

#include "core/game/files/Paths.h"
#include "core/script/CaseBlindMap.h"

#include <algorithm>
#include <bit>

namespace lacquer {

PathTable::PathTable(std::size_t mostCopies) : m_slots(std::bit_ceil(2 * mostCopies + 1)) {
    constexpr std::size_t usualKeyBytes = 40;
    m_keys.reserve(mostCopies * usualKeyBytes);
    m_copies.reserve(mostCopies);
    m_firstCopies.reserve(mostCopies);
}

std::string_view PathTable::keyOf(std::uint32_t copy) const {
    return {m_keys.data() + m_copies[copy].keyStart, m_copies[copy].keySize};
}

std::uint32_t PathTable::hashOf(std::string_view key) {
    return static_cast<std::uint32_t>(CaseBlindHash{}(key));
}

std::size_t PathTable::slotOf(std::string_view key, std::uint32_t hash) const {
    for (std::size_t slot = hash;; ++slot) {
        slot &= m_slots.size() - 1;
        if (m_slots[slot].first == none || (m_slots[slot].hash == hash && keyOf(m_slots[slot].first) == key))
            return slot;
    }
}

void PathTable::expect([[maybe_unused]] std::string_view path) const {
#ifdef __GNUC__
    __builtin_prefetch(&m_slots[hashOf(path) & (m_slots.size() - 1)]);
#endif
}

std::uint32_t PathTable::add(std::string_view path, std::uint32_t since) {
    const auto number = static_cast<std::uint32_t>(m_copies.size());
    const std::size_t start = m_keys.size();
    appendSearchKey(m_keys, path);
    const std::string_view key = std::string_view{m_keys}.substr(start);
    const std::uint32_t hash = hashOf(key);
    Slot& slot = m_slots[slotOf(key, hash)];
    if (slot.first != none) {
        m_keys.resize(start);
        const Copy first = m_copies[slot.first];
        if (first.last >= since)
            return first.last;
        m_copies.push_back({first.keyStart, first.keySize});
        m_copies[first.last].next = number;
        return m_copies[slot.first].last = number;
    }
    slot = {number, hash};
    m_copies.push_back({static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(key.size()), none, number});
    m_firstCopies.push_back(number);
    const std::string_view folder = key.substr(0, key.rfind('/') + 1);
    if (m_lastFolder == nullptr || m_lastFolder->first != folder)
        m_lastFolder = &*m_folders.try_emplace(std::string{folder}).first;
    m_lastFolder->second.push_back(path);
    m_keys.push_back('\0');
    return number;
}

void PathTable::search(std::string_view part, const std::function<bool(std::uint32_t)>& visit) const {
    const std::boyer_moore_horspool_searcher searcher{part.begin(), part.end()};
    const auto endOf = [this](std::uint32_t copy) { return m_copies[copy].keyStart + m_copies[copy].keySize; };
    auto next = m_firstCopies.begin();
    while (next != m_firstCopies.end()) {
        const auto found = std::search(m_keys.begin() + m_copies[*next].keyStart, m_keys.end(), searcher);
        next = std::ranges::lower_bound(next, m_firstCopies.end(), static_cast<std::uint32_t>(found - m_keys.begin()),
                                        {}, endOf);
        if (next == m_firstCopies.end() || !visit(*next++))
            return;
    }
}

}  // namespace lacquer
