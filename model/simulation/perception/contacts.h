#pragma once

#include "model/battle/frame.h"

// Whether every army gets to see an enemy, or to be seen by one.
namespace sandtable {

/// Marks the companies that meet in this frame.
void recordContacts(const Battle& battle, Frame& frame);

} // namespace sandtable
