#pragma once

#include "model/battle/frame.h"
#include "model/platform/export.h"

// Where an army stands as a whole, and each of its units within it.

namespace sandtable {

/// The order in force for the army; null before its first.
SANDTABLE_API const Command* commandOf(const Battle& battle, const FormationState& formation,
                                       ArmyNumber army);

/// Whether the formation is heading for the end of the command's path, or for its target army.
inline bool isOnLastLeg(const FormationState& formation, const Command& command) {
    return formation.leg + (command.target ? 0 : 1) >= std::ssize(command.path);
}

/// The mean position of the army's living units, or where it was laid out if none lives.
SANDTABLE_API glm::vec2 centroidOf(const Battle& battle, const Frame& frame, ArmyNumber army);

/// The mean of the directions in which the army's living units face.
glm::vec2 meanFacingOf(const Battle& battle, const Frame& frame, ArmyNumber army);

/// The offset from the army's middle to the unit's formation slot. `wheel` is
/// `FormationState::wheel` as a unit vector.
glm::vec2 formationOffsetOf(const Battle& battle, const Army& army, glm::vec2 wheel,
                            UnitNumber unit);

/// Where the unit belongs in the formation, whether or not it can stand there.
glm::vec2 formationSlot(const Battle& battle, const FormationState& formation, UnitNumber unit);

} // namespace sandtable
