#pragma once

#include "model/simulation/town.h"

// A quick and cautious test of what a wall hides, for a search that would ask the town of a whole
// crowd behind it. What it finds hidden is, so it changes no result.

namespace sandtable {

/// A rectangle that lies within a part, where that has no hole.
struct Screen {
    glm::vec3 centre;
    glm::vec3 halfAcross;
    glm::vec3 halfUp;
};

/// By part, the largest that one of its boxes holds.
using Screens = std::vector<std::optional<Screen>>;
Screens screensOf(const Town& town);

/// What a few screens hide from one eye.
class Shadows {
public:
    explicit Shadows(glm::vec3 eye) : m_eye(eye) {}

    /// Any past the first few are left out.
    void add(const Screen& screen);

    [[nodiscard]] glm::vec3 eye() const { return m_eye; }

    /// Each takes its screen's corners, as seen from the eye, to (±1, ±1, 1).
    [[nodiscard]] std::span<const glm::mat3> toScreens() const {
        return std::span(m_toScreen).first(m_count);
    }

    [[nodiscard]] bool hold(glm::vec3 point) const {
        // The latest first, since a search goes from one neighbour to the next.
        return std::any_of(m_toScreen.rend() - m_count, m_toScreen.rend(),
                           [&](const glm::mat3& toScreen) {
                               const glm::vec3 own = toScreen * (point - m_eye);
                               return std::max({std::abs(own.x), std::abs(own.y), 1.0F}) <= own.z;
                           });
    }

private:
    glm::vec3 m_eye;
    std::array<glm::mat3, 6> m_toScreen{};
    std::ptrdiff_t m_count = 0;
};

} // namespace sandtable
