#pragma once

#include "editors/preview/preview.h"

class QWidget;

namespace sandtable::editors {

/// The previewed unit's chain set with the table of its requests, beside its curve set with the
/// table of its feeds.
QWidget* makeRigPanel(Workbench& bench, Preview& preview);

} // namespace sandtable::editors
