#include "renderer/Scene.h"

#include <glm/trigonometric.hpp>

namespace lacquer {

glm::mat3 preciseAxes(const glm::dvec3& degrees) {
    const glm::dvec3 sine = glm::sin(glm::radians(degrees));
    const glm::dvec3 cosine = glm::cos(glm::radians(degrees));
    const glm::dvec3 forward{cosine.x * cosine.y, cosine.x * sine.y, -sine.x};
    const glm::dvec3 levelLeft{-sine.y, cosine.y, 0};
    const glm::dvec3 levelUp{sine.x * cosine.y, sine.x * sine.y, cosine.x};
    return glm::mat3{
        glm::dmat3{forward, cosine.z * levelLeft + sine.z * levelUp, cosine.z * levelUp - sine.z * levelLeft}};
}

}  // namespace lacquer
