#pragma once

#include "model/simulation/shared/step_input.h"

#include <glm/gtc/type_precision.hpp>

// What the two kinds of avoidance have in common.
namespace sandtable {

/// Pushes are summed as integers, this many to a metre, so that their order does not matter.
constexpr float pushesPerMetre = 1 << 16;

/// A sum of vectors that is the same in any order.
class VectorSum {
public:
    void add(glm::vec2 term) { m_sum += glm::i64vec2(term * pushesPerMetre); }
    [[nodiscard]] glm::vec2 value() const { return glm::vec2(m_sum) / pushesPerMetre; }

private:
    glm::i64vec2 m_sum{0};
};

/// The most metres by which a unit is pushed in one step.
inline float mostPushOf(const SpatialEntry& entry, const Battle& battle) {
    return 10 * entry.radius * battle.stepSeconds;
}

/// Whether neither unit flies clear over the other's head.
inline bool areLevel(const Battle& battle, const SpatialEntry& one, const SpatialEntry& other) {
    const float rise = other.altitude - one.altitude;
    return rise == 0 || std::abs(rise) < battle.heightOf(rise > 0 ? one.unit : other.unit);
}

/// The direction in which to leave a unit at the very same position. Both units draw the same
/// random line, and leave along it in opposite directions.
inline glm::vec2 awayFromCoincident(const StepInput& input, UnitNumber unit, UnitNumber other) {
    const HashRng rng = input.battle.rngOf(std::min(unit, other), RandomStream::Push)
                            .with(input.battle.indexInArmy(std::max(unit, other)))
                            .with(input.step());
    return directionOf(360 * rng.uniform()) * (unit < other ? 1.0F : -1.0F);
}

} // namespace sandtable
