#pragma once

#include "editors/common/playhead.h"

class QAction;

namespace sandtable::editors {

/// To the start, a frame back, play or pause, a frame on, to the end, and loop. They belong to the
/// playhead.
QList<QAction*> makePlaybackActions(Playhead& playhead);

} // namespace sandtable::editors
