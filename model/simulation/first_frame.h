#pragma once

#include "model/battle/frame.h"
#include "model/platform/export.h"

namespace sandtable {

/// Frame 0: the layout before any step.
SANDTABLE_API Frame firstFrame(const Battle& battle);

} // namespace sandtable
