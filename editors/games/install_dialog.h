#pragma once

#include "editors/common/workbench.h"

class QWidget;

namespace sandtable::editors {

/// Shows what the format's export would add to or replace in its game's folder, and installs it if
/// the user agrees.
void askToInstall(Workbench& bench, const Format& format, QWidget* window);

} // namespace sandtable::editors
