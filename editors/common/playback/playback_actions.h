#pragma once

#include "editors/common/playback/playhead.h"

class QAction;

namespace sandtable::editors {

/// Makes the playback actions, in this order: to the start, step back, play or pause, step forward,
/// to the end, and loop. The playhead owns them.
QList<QAction*> makePlaybackActions(Playhead& playhead);

} // namespace sandtable::editors
