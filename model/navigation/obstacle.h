#pragma once

#include <glm/glm.hpp>

#include <array>
#include <vector>

namespace sandtable {

/// A triangle of blocked ground, as (x, z) points. It may be as thin as a line.
using Obstacle = std::array<glm::vec2, 3>;
using Obstacles = std::vector<Obstacle>;

/// The limits on where one kind of ground unit can go.
struct NavAgentParams {
    float maxSlope = 90;   ///< Degrees.
    float agentRadius = 0; ///< Metres that the unit's centre keeps from an obstacle.
    bool flattensScenery = false;

    bool operator==(const NavAgentParams&) const = default;
};

} // namespace sandtable
