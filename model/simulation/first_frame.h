#pragma once

#include "model/battle/frame.h"

namespace sandtable {

/// Frame 0: the layout before any step.
Frame firstFrame(const Battle& battle);

} // namespace sandtable
