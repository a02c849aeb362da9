#include "model/simulation/formation/formation.h"

#include "model/geometry/heading.h"

namespace sandtable {
namespace {

/// The mean of a value over the army's living units; `otherwise` if there are none.
template <class Value>
glm::vec2 meanOf(const Army& army, const Frame& frame, Value value, glm::vec2 otherwise) {
    glm::dvec2 sum(0);
    int living = 0;
    for (const UnitNumber unit : army.units()) {
        if (frame.units.isAlive(unit)) {
            sum += value(unit);
            ++living;
        }
    }
    return living > 0 ? glm::vec2(sum / static_cast<double>(living)) : otherwise;
}

} // namespace

const Command* commandOf(const Battle& battle, const FormationState& formation, ArmyNumber army) {
    return formation.command ? &battle.timeline.commands[army][*formation.command] : nullptr;
}

glm::vec2 centroidOf(const Battle& battle, const Frame& frame, ArmyNumber army) {
    return meanOf(
        battle.armies[army], frame, [&](UnitNumber unit) { return frame.units.position[unit]; },
        battle.armies[army].middle);
}

glm::vec2 meanFacingOf(const Battle& battle, const Frame& frame, ArmyNumber army) {
    return meanOf(battle.armies[army], frame,
                  [&](UnitNumber unit) { return directionOf(frame.units.heading[unit]); }, {});
}

glm::vec2 formationOffsetOf(const Battle& battle, const Army& army, glm::vec2 wheel,
                            UnitNumber unit) {
    return Axes{{}, wheel}.toWorld(battle.constants.start[unit].position - army.middle);
}

glm::vec2 formationSlot(const Battle& battle, const FormationState& formation, UnitNumber unit) {
    const Army& army = battle.armies[battle.batchOf(unit).army];
    return formation.middle +
           formationOffsetOf(battle, army, directionOf(formation.wheel), unit) * formation.spread;
}

} // namespace sandtable
