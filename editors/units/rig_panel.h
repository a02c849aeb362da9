#pragma once

#include "editors/preview/preview.h"

class QWidget;

namespace sandtable::editors {

/// Creates a panel with two tables for the previewed unit: its chain set with the chains that it
/// requests, and its curve set with the feeds that drive the signals.
QWidget* makeRigPanel(Workbench& bench, Preview& preview);

} // namespace sandtable::editors
