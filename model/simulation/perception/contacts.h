#pragma once

#include "model/battle/frame.h"

// Tracks which armies have seen an enemy, or been seen by one.
namespace sandtable {

/// Sets `FormationState::hasMetEnemy` for the armies that make contact in this frame.
void recordContacts(const Battle& battle, Frame& frame);

} // namespace sandtable
