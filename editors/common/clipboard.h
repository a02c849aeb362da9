#pragma once

#include "model/document/clipping.h"

// Records on the system's clipboard. They travel as the text of a project, so that they can also be
// pasted into a file, or come from one.
namespace sandtable {

void putOnClipboard(const Clipping& clipping);

/// None if the clipboard holds no records.
std::optional<Clipping> takeFromClipboard();

} // namespace sandtable
