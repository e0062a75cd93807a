#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace lacquer {

/// The engine whose reading of a script is imitated. Code never compares one: it asks `DialectTraits`.
enum class Dialect {
    Q3,
    Spearmint,
    EnemyTerritory,
    JediKnight,
    OpenArena,
    OpenGl2,
    DarkPlaces,
    Daemon,
    Quake3e,
    Cnq3,
    Quake3Retail,
    Wolfenstein
};

inline constexpr std::array allDialects{Dialect::Q3,         Dialect::Spearmint,    Dialect::EnemyTerritory,
                                        Dialect::JediKnight, Dialect::OpenArena,    Dialect::OpenGl2,
                                        Dialect::DarkPlaces, Dialect::Daemon,       Dialect::Quake3e,
                                        Dialect::Cnq3,       Dialect::Quake3Retail, Dialect::Wolfenstein};

/// Quake 3's own: the one to use where nobody has chosen, and whose words the others build on.
inline constexpr Dialect plainDialect = Dialect::Q3;

class DialectSet {
public:
    constexpr DialectSet() = default;
    constexpr DialectSet(Dialect dialect) : m_bits{1U << static_cast<unsigned>(dialect)} {}

    static constexpr DialectSet all() { return withBits((1U << allDialects.size()) - 1); }
    constexpr bool has(Dialect dialect) const { return (m_bits & DialectSet{dialect}.m_bits) != 0; }
    constexpr bool empty() const { return m_bits == 0; }
    constexpr DialectSet operator|(DialectSet other) const { return withBits(m_bits | other.m_bits); }
    constexpr DialectSet without(DialectSet other) const { return withBits(m_bits & ~other.m_bits); }
    constexpr bool operator==(const DialectSet&) const = default;

private:
    static constexpr DialectSet withBits(unsigned bits) {
        DialectSet set;
        set.m_bits = bits;
        return set;
    }

    unsigned m_bits = 0;
};

/// The word that `--dialect` takes: "q3", "et".
std::string_view dialectId(Dialect dialect);
std::optional<Dialect> dialectWithId(std::string_view id);

/// The engine's name as people write it: "Quake 3", "Enemy Territory".
std::string_view dialectTitle(Dialect dialect);

}  // namespace lacquer
