#pragma once

#include "model/simulation/frame.h"

namespace sandtable {

/// Does what the keys on this very frame do once: moves units, and kills them.
void playCues(const Battle& battle, Frame& frame);

} // namespace sandtable
