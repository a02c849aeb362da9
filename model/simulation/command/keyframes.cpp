#include "model/simulation/command/keyframes.h"

namespace sandtable {
namespace {

/// The farthest point along the shift on which the unit may stand.
glm::vec2 shifted(const Battle& battle, const NavGrid& navGrid, glm::vec2 from, glm::vec2 shift) {
    const glm::vec2 span = battle.ground.clamp(from + shift) - from;
    const auto steps = static_cast<int>(glm::length(span) / navGrid.cellSize()) + 1;
    for (int step = steps; step > 0; --step) {
        const glm::vec2 to = from + span * (static_cast<float>(step) / static_cast<float>(steps));
        if (navGrid.allows(to)) {
            return battle.ground.clamp(to);
        }
    }
    return from;
}

} // namespace

void applyKeyframes(const Battle& battle, const Navigation& navigation, Frame& frame) {
    if (!battle.timeline.keyedFrames.contains(frame.number)) {
        return;
    }
    Units& units = frame.units;
    for (UnitNumber unit = 0; unit < battle.unitCount(); ++unit) {
        const Keyframe keyframe = battle.timeline.keyframeOf(unit, frame.number);
        if (keyframe.frame == frame.number && units.state[unit] != UnitState::Unmade &&
            keyframe.shift != glm::vec2(0)) {
            units.position[unit] =
                shifted(battle, navigation.of(unit, units.altitude[unit]).navGrid,
                        units.position[unit], keyframe.shift);
            units.y[unit] = battle.ground.heightAt(units.position[unit]) + units.altitude[unit];
        }
        if (keyframe.keyed.state == UnitState::Dead && units.isAlive(unit)) {
            frame.kill(unit, noUnit);
        }
    }
}

} // namespace sandtable
