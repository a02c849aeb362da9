#include "model/simulation/cues.h"

namespace sandtable {
namespace {

/// As far along the shift as there is ground that it may stand on.
glm::vec2 shifted(const Battle& battle, const Passage& passage, glm::vec2 from, glm::vec2 shift) {
    const glm::vec2 span = battle.ground.clamp(from + shift) - from;
    const auto steps = static_cast<int>(glm::length(span) / passage.cellSize()) + 1;
    for (int step = steps; step > 0; --step) {
        const glm::vec2 to = from + span * (static_cast<float>(step) / static_cast<float>(steps));
        if (passage.allows(to)) {
            return battle.ground.clamp(to);
        }
    }
    return from;
}

} // namespace

void playCues(const Battle& battle, const Ways& ways, Frame& frame) {
    if (!battle.script.cueFrames.contains(frame.number)) {
        return;
    }
    Units& units = frame.units;
    for (UnitNumber unit = 0; unit < battle.unitCount(); ++unit) {
        const Cue& cue = battle.script.cueOf(unit, frame.number);
        if (cue.frame == frame.number && units.state[unit] != UnitState::Unmade &&
            cue.shift != glm::vec2(0)) {
            units.position[unit] = shifted(battle, ways.of(unit, units.altitude[unit]).passage,
                                           units.position[unit], cue.shift);
            units.y[unit] = battle.ground.heightAt(units.position[unit]) + units.altitude[unit];
        }
        if (cue.directions.state == UnitState::Dead && units.isAlive(unit)) {
            frame.kill(unit, noUnit);
        }
    }
}

} // namespace sandtable
