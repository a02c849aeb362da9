#pragma once

#include "model/battle/frame.h"

namespace sandtable::editors {

/// Says what a living soldier is doing and why. It is empty if his state says it all.
QString activityText(const Battle& battle, const Frame& frame, UnitNumber unit);

} // namespace sandtable::editors
