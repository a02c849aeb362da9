#pragma once

#include "model/structures/openings.h"

// Where the rooms of a hollowed house get their openings. Everything is in metres.
namespace sandtable {

constexpr float floorThickness = 0.2F;
constexpr float ceilingThickness = 0.1F;

/// Returns the bounds of the windows that the triangles of one material make. Panes that lie close
/// together are one window.
std::vector<Bounds> windowsOf(const Solid& house, int material);

/// Returns an opening in a room's outer wall for each window. A storey that has none gets them
/// evenly spaced. An opening reaches from the wall's inner face to the house's outside.
std::vector<Opening> openingsOf(const std::vector<Bounds>& rooms,
                                const std::vector<Bounds>& windows, float wall);

/// Returns the box that an opening takes out of the house.
Bounds boxOf(const Opening& opening);

} // namespace sandtable
