#pragma once

#include "model/geometry/solid.h"

// Finds where rooms fit inside a house that has only an outside. Everything is in metres, and the
// walls are taken to run along X and Z.
namespace sandtable {

/// Returns the boxes that the house encloses, from the ground or a floor up to the next floor or
/// the eaves. A storey has several if it is no rectangle, and none if nobody could stand in it.
/// `floors` are heights in ascending order.
std::vector<Bounds> roomsIn(const Solid& house, const std::vector<double>& floors);

} // namespace sandtable
