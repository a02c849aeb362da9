#pragma once

#include "editors/preview/preview.h"
#include "viewport/overlay.h"

// Clicking the wheels of the previewed unit, which must have a loaded model.
namespace sandtable::editors {

/// Makes the node with that name roll, or stops it, and announces which.
void markWheel(Workbench& bench, Preview& preview, const QString& node);

/// Marks each wheel that rolls, and labels one of each radius.
void drawWheels(const Workbench& bench, const Preview& preview, viewport::Overlay& overlay);

} // namespace sandtable::editors
