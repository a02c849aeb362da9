#pragma once

#include "editors/export/output_queue.h"

namespace sandtable::editors {

/// Makes the status bar's view of the queue: the running job with its progress and Cancel, a menu
/// of those that wait, and a button for outcomes that are unread. It is hidden while there is none
/// of these.
QWidget* makeQueueStatus(OutputQueue& queue);

} // namespace sandtable::editors
