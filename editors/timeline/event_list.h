#pragma once

#include "editors/common/workbench.h"

class QWidget;

namespace sandtable::editors {

/// The battle's events in order, with a switch for each kind. A click on one goes there.
QWidget* makeEventList(Workbench& bench);

} // namespace sandtable::editors
