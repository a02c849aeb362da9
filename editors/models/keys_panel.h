#pragma once

#include "editors/preview/preview.h"

class QWidget;

namespace sandtable::editors {

/// Creates the timeline panel on which the previewed model's clips are keyed.
QWidget* makeKeysPanel(Workbench& bench, Preview& preview);

} // namespace sandtable::editors
