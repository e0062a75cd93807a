#include "core/script/Dialect.h"

#include "core/material/Text.h"

namespace lacquer {
namespace {

struct DialectNames {
    std::string_view id;
    std::string_view title;
};

constexpr std::array<DialectNames, allDialects.size()> dialectNames{{
    {"q3", "Quake 3"},
    {"spearmint", "Spearmint"},
    {"et", "Enemy Territory"},
    {"jk", "Jedi Academy"},
    {"oa", "OpenArena"},
    {"gl2", "ioquake3 OpenGL 2"},
    {"darkplaces", "DarkPlaces"},
    {"daemon", "Dæmon"},
}};

}  // namespace

std::string_view dialectId(Dialect dialect) {
    return dialectNames[static_cast<std::size_t>(dialect)].id;
}

std::optional<Dialect> dialectWithId(std::string_view id) {
    for (const Dialect dialect : allDialects) {
        if (equalsIgnoringCase(id, dialectId(dialect)))
            return dialect;
    }
    return std::nullopt;
}

std::string_view dialectTitle(Dialect dialect) {
    return dialectNames[static_cast<std::size_t>(dialect)].title;
}

}  // namespace lacquer
