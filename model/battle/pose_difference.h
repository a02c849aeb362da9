#pragma once

#include "model/battle/battle.h"

// Compares what a step reads of two batches' appearances. Colours, textures and meshes are never
// read, nor is the motion of any bone that the step does not follow.
namespace sandtable {

/// Whether every step leaves both with the same clips, phases and chains.
bool arePlayedAlike(const UnitBatch& a, const UnitBatch& b);

/// Whether the curves that move no muzzle smooth their signals alike.
bool areCosmeticCurvesAlike(const UnitBatch& a, const UnitBatch& b);

/// Whether two batches that are played alike plant their feet and aim their bodies alike.
bool arePosturesAlike(const UnitBatch& a, const UnitBatch& b);

/// Whether the rigs of two batches that are played alike put the muzzle in the same place.
bool areMuzzlesAlike(const UnitBatch& a, const UnitBatch& b);

} // namespace sandtable
