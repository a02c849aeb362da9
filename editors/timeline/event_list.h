#pragma once

#include "editors/common/workbench.h"

class QWidget;

namespace sandtable::editors {

/// Makes the list of the battle's events, with a check box for each kind. A click on an event goes
/// to its frame and place.
QWidget* makeEventList(Workbench& bench);

} // namespace sandtable::editors
