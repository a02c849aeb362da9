#pragma once

#include "model/battle/building_set.h"
#include "model/platform/export.h"

#include <algorithm>

// A quick, conservative test of what a wall hides. It saves a search from casting a ray at each
// unit of a crowd behind the wall. Whatever it finds hidden is truly hidden, so it changes no
// result.

namespace sandtable {

/// A rectangle inside a solid piece of a part, given by its centre and two half edges in world
/// space.
struct Occluder {
    glm::vec3 centre;
    glm::vec3 halfAcross;
    glm::vec3 halfUp;
};

/// By part, the largest occluder that fits in one of the part's boxes.
using Occluders = std::vector<std::optional<Occluder>>;
SANDTABLE_API Occluders occludersOf(const BuildingSet& buildings);

/// What a few occluders hide from one eye.
class SANDTABLE_API OcclusionCache {
public:
    explicit OcclusionCache(glm::vec3 eye) : m_eye(eye) {}

    /// Adds the occluder, unless the cache is full or the eye sees it edge on.
    void add(const Occluder& occluder);

    [[nodiscard]] glm::vec3 eye() const { return m_eye; }

    /// One matrix for each occluder, which takes its corners, relative to the eye, to (±1, ±1, 1).
    [[nodiscard]] std::span<const glm::mat3> toOccluders() const {
        return std::span(m_toOccluder).first(m_count);
    }

    [[nodiscard]] bool hides(glm::vec3 point) const {
        // The latest occluder is tried first, since a search goes from one neighbour to the next.
        return std::any_of(
            m_toOccluder.rend() - m_count, m_toOccluder.rend(), [&](const glm::mat3& toOccluder) {
                const glm::vec3 local = toOccluder * (point - m_eye);
                return std::max({std::abs(local.x), std::abs(local.y), 1.0F}) <= local.z;
            });
    }

private:
    glm::vec3 m_eye;
    std::array<glm::mat3, 6> m_toOccluder{};
    std::ptrdiff_t m_count = 0;
};

} // namespace sandtable
