#pragma once

#include "model/terrain/heightfield.h"

namespace sandtable {

/// The share of its speed that a unit with inertia keeps when it goes from a point along a unit
/// vector. A rise of one in ten leaves 83%.
inline float uphillShare(const Heightfield& ground, glm::vec3 from, glm::vec2 direction) {
    const float rise = ground.heightAt(glm::vec2(from.x, from.z) + direction) - from.y;
    return 1 / (1 + 2 * std::max(0.0F, rise));
}

} // namespace sandtable
