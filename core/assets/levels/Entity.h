#pragma once

#include <glm/vec3.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace lacquer {

/// One block of a level's entity text.
struct Entity {
    std::vector<std::pair<std::string, std::string>> fields;

    /// The value of a key, which ignores case; empty if there is none.
    std::string_view text(std::string_view key) const;
    float number(std::string_view key, float fallback = 0) const;
    /// Components that are left out keep the fallback's.
    glm::vec3 vector(std::string_view key, glm::vec3 fallback = glm::vec3{0}) const;
    bool is(std::string_view className) const;
};

/// Reads as many blocks as are well formed.
std::vector<Entity> parseEntities(std::string_view text);

}  // namespace lacquer
