#pragma once

#include "model/simulation/shared/step_input.h"

// Keeps what a humanoid's pose must remember: where his feet are, and how far he has turned to his
// aim. It is in the frame so that a picture depends on that frame alone, and never feeds back.
namespace sandtable {

/// Whether the battle's frames have the `Units::posture` column. A larger battle does without,
/// since it would slow every step for the few men that a camera sees closely.
bool needsPostures(const Battle& battle);

/// Updates units of one batch in `next`, where their animation must already be final.
void updatePostures(const StepInput& input, UnitRange units, Frame& next);

} // namespace sandtable
