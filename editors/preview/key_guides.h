#pragma once

#include "editors/common/view/gizmos.h"
#include "editors/preview/preview.h"

namespace sandtable::editors {

/// Returns arrows and rings that key the preview's selected node at the playhead. The preview must
/// be showing a keyed clip.
std::vector<Gizmo> keyGizmos(const Preview& preview);

} // namespace sandtable::editors
