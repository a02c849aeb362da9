#pragma once

#include "model/simulation/shared/army_census.h"

#include <span>

// Summing up the armies of a frame, for their morale, formations, volleys and triggers.
namespace sandtable {

/// Whether the battle's steps need a census.
bool needsCensus(const Battle& battle);

/// Sums up one army, but for `hasWon` and `threats`.
SANDTABLE_API ArmyCensus takeCensus(const Battle& battle, const Frame& frame, ArmyNumber army);

/// Fills in `hasWon` for every army.
void findWinners(std::span<ArmyCensus> census);

/// Fills in the `threats` of every army.
void countThreats(const Battle& battle, const Frame& frame, std::span<ArmyCensus> census);

} // namespace sandtable
