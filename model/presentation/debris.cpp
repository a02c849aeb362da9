#include "model/presentation/debris.h"

#include "model/geometry/gravity.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace sandtable {

glm::mat4 debrisMatrix(const Bounds& piece, glm::vec3 centre, float ground, HashRng rng,
                       float seconds) {
    const glm::vec3 size = piece.size();
    const float thinnest = std::min({size.x, size.y, size.z});
    const float drop = std::max(0.0F, piece.centre().y - ground - 0.35F * thinnest);
    const float landing = std::max(0.35F, std::sqrt(2 * drop / gravity));
    const float share = std::min(1.0F, seconds / landing);

    const glm::vec3 aside = (piece.centre() - centre) * glm::vec3(1, 0, 1);
    const glm::vec3 velocity =
        aside / std::max(1.0F, glm::length(aside)) * (0.8F + rng.uniform()) +
        glm::vec3(rng.with(1).signedUniform(), 0, rng.with(2).signedUniform()) * 0.6F;
    const glm::vec3 axis = thinnest == size.x ? glm::vec3(0, 0, aside.x < 0 ? 1 : -1)
                                              : glm::vec3(aside.z < 0 ? -1 : 1, 0, 0);
    const float topple = (thinnest == size.y ? 0.0F : 90.0F) + 12 * rng.with(3).signedUniform();

    glm::mat4 matrix = glm::translate(glm::mat4(1), piece.centre() + velocity * share * landing -
                                                        glm::vec3(0, drop * share * share, 0));
    matrix = glm::rotate(matrix, glm::radians(35 * rng.with(4).signedUniform() * share), {0, 1, 0});
    matrix = glm::rotate(matrix, glm::radians(topple * share), axis);
    return glm::translate(matrix, -piece.centre());
}

} // namespace sandtable
