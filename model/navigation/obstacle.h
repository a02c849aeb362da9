#pragma once

#include <glm/glm.hpp>

#include <array>
#include <vector>

namespace sandtable {

/// A triangle of ground that something stands on, as (x, z). It may be as thin as a line.
using Obstacle = std::array<glm::vec2, 3>;
using Obstacles = std::vector<Obstacle>;

/// What a kind of walker can get past.
struct NavAgentParams {
    float maxSlope = 90;   ///< Degrees.
    float agentRadius = 0; ///< Metres that its middle keeps from an obstacle.

    bool operator==(const NavAgentParams&) const = default;
};

} // namespace sandtable
