#pragma once

#include "editors/common/gizmos.h"
#include "editors/preview/preview.h"

namespace sandtable::editors {

/// Arrows and rings that key the preview's node at its playhead, in its keyed clip.
std::vector<Gizmo> keyGizmos(const Preview& preview);

} // namespace sandtable::editors
