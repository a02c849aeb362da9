#pragma once

#include "model/simulation/frame.h"
#include "model/simulation/ways.h"

namespace sandtable {

/// Does what the keys on this very frame do once: moves units, and kills them.
void playCues(const Battle& battle, const Ways& ways, Frame& frame);

} // namespace sandtable
