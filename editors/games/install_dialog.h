#pragma once

#include "editors/common/workbench.h"

class QWidget;

namespace sandtable::editors {

/// Shows what the format's export would add to its game's folder or replace there, and does that.
void askToInstall(Workbench& bench, const Format& format, QWidget* window);

} // namespace sandtable::editors
