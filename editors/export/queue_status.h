#pragma once

#include "editors/export/output_queue.h"

namespace sandtable::editors {

/// Makes the status bar's view of the queue: the running job with its progress and Cancel, and a
/// menu of those that wait. It is hidden while the queue is empty.
QWidget* makeQueueStatus(OutputQueue& queue);

} // namespace sandtable::editors
