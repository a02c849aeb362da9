#pragma once

#include "editors/preview/preview.h"

namespace sandtable::editors {

/// Gives a unit the actions that add a rider, an attachment and a kit, and gives those records and
/// the kit's options their choices in the form.
void installOutfitTools(Workbench& bench, Preview& preview);

} // namespace sandtable::editors
