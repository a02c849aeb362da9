#pragma once

#include "editors/common/workbench.h"

namespace sandtable::editors {

/// Checks a mod's folder in the background, and then lists its problems by cause in a window that
/// stays open while its files are opened and mended.
void checkModFolder(Workbench& bench, QWidget* window, const QString& folder);

} // namespace sandtable::editors
