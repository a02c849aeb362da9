#pragma once

#include "model/battle/battle.h"

// Compares what a step reads of two batches' appearances. Colours, textures and meshes are never
// read, nor is the motion of any bone that the step does not follow.
namespace sandtable {

/// The clips that a living unit's actions and keys may play.
std::set<int> clipsInLifeOf(const Appearance& appearance);

/// Whether every step leaves the living units of both with the same `Units::animation`.
bool areActionsTimedAlike(const UnitBatch& a, const UnitBatch& b);

/// Whether every step leaves all units of both with the same `Units::animation`.
bool areClipsPlayedAlike(const UnitBatch& a, const UnitBatch& b);

/// Whether two batches whose clips are played alike have the same players.
bool areChainsAlike(const UnitBatch& a, const UnitBatch& b);

/// Whether both have curves that smooth their signals alike, or neither has curves.
bool areCurvesAlike(const UnitBatch& a, const UnitBatch& b);

/// Whether two batches whose clips are played alike plant their feet and aim their bodies alike.
bool arePosturesAlike(const UnitBatch& a, const UnitBatch& b);

} // namespace sandtable
