#pragma once

#include "model/battle/frame.h"

// Keeps what a humanoid's pose must remember: where his feet are, and how far he has turned to his
// aim. It is in the frame so that a picture depends on that frame alone, and never feeds back.
namespace sandtable {

/// Updates units of one batch in `next`, where their animation must already be final.
void updatePostures(const Battle& battle, UnitRange units, const Frame& previous, Frame& next);

} // namespace sandtable
