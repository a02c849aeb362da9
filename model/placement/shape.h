#pragma once

#include "model/geometry/axes.h"
#include "model/geometry/bounds.h"
#include "model/placement/placement.h"

// The geometry of a placement, whatever ground it lies on. Points are (x, z).
namespace sandtable {

/// A grid, a wedge and an arc point along the heading; the others are turned by `turn`.
Axes axesOf(const Placement& placement);

/// How many units it asks for.
int countOf(const Placement& placement);

/// The units in each rank of a line or of a grid.
int filesOf(const Placement& placement);

/// The ranks of a grid or of a wedge.
int ranksOf(const Placement& placement);

/// From one rank of a line to the one behind it.
glm::vec2 rankStep(const Placement& placement);

/// The depth of a wedge's rank over its spacing: its units stand in equilateral triangles.
constexpr float wedgeRankDepth = 0.8660254F;

/// The corners of its shape, as a path. A closed shape ends where it began.
std::vector<glm::vec2> outlineOf(const Placement& placement);

/// The box round its outline, at height 0, and the middle of that.
Bounds boundsOnGround(const Placement& placement);
glm::vec2 middleOf(const Placement& placement);

} // namespace sandtable
