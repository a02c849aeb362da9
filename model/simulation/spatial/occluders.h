#pragma once

#include "model/battle/building_set.h"

// A quick and cautious test of what a wall hides, for a search that would ask the town of a whole
// crowd behind it. What it finds hidden is, so it changes no result.

namespace sandtable {

/// A rectangle that lies within a part, where that has no hole.
struct Occluder {
    glm::vec3 centre;
    glm::vec3 halfAcross;
    glm::vec3 halfUp;
};

/// By part, the largest that one of its boxes holds.
using Occluders = std::vector<std::optional<Occluder>>;
Occluders occludersOf(const BuildingSet& buildings);

/// What a few screens hide from one eye.
class OcclusionCache {
public:
    explicit OcclusionCache(glm::vec3 eye) : m_eye(eye) {}

    /// Any past the first few are left out.
    void add(const Occluder& occluder);

    [[nodiscard]] glm::vec3 eye() const { return m_eye; }

    /// Each takes its screen's corners, as seen from the eye, to (±1, ±1, 1).
    [[nodiscard]] std::span<const glm::mat3> toOccluders() const {
        return std::span(m_toOccluder).first(m_count);
    }

    [[nodiscard]] bool hold(glm::vec3 point) const {
        // The latest first, since a search goes from one neighbour to the next.
        return std::any_of(m_toOccluder.rend() - m_count, m_toOccluder.rend(),
                           [&](const glm::mat3& toOccluder) {
                               const glm::vec3 own = toOccluder * (point - m_eye);
                               return std::max({std::abs(own.x), std::abs(own.y), 1.0F}) <= own.z;
                           });
    }

private:
    glm::vec3 m_eye;
    std::array<glm::mat3, 6> m_toOccluder{};
    std::ptrdiff_t m_count = 0;
};

} // namespace sandtable
