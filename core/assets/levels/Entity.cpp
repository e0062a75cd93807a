#include "core/assets/levels/Entity.h"

#include "core/assets/Limits.h"
#include "core/assets/WordReader.h"
#include "core/material/Text.h"

namespace lacquer {

std::string_view Entity::text(std::string_view key) const {
    for (const auto& [name, value] : fields) {
        if (equalsIgnoringCase(name, key))
            return value;
    }
    return {};
}

float Entity::number(std::string_view key, float fallback) const {
    return leadingFloat(text(key)).value_or(fallback);
}

glm::vec3 Entity::vector(std::string_view key, glm::vec3 fallback) const {
    WordReader words{text(key)};
    for (int i = 0; i < 3; ++i) {
        const std::optional<float> value = leadingFloat(words.next().value_or(""));
        if (!value)
            break;
        fallback[i] = *value;
    }
    return fallback;
}

bool Entity::is(std::string_view className) const {
    return equalsIgnoringCase(text("classname"), className);
}

std::vector<Entity> parseEntities(std::string_view text) {
    // The game allows 64 keys in an entity.
    constexpr std::size_t mostFields = 1024;
    std::vector<Entity> entities;
    WordReader words{text.substr(0, limits::scriptBytes)};
    while (entities.size() < limits::levelEntities && words.next() == "{") {
        Entity entity;
        for (auto key = words.next(); key != "}"; key = words.next()) {
            const auto value = words.next();
            if (!key || !value)
                return entities;
            if (entity.fields.size() < mostFields)
                entity.fields.emplace_back(*key, *value);
        }
        entities.push_back(std::move(entity));
    }
    return entities;
}

}  // namespace lacquer
