#pragma once

#include "model/geometry/axes.h"
#include "model/geometry/bounds.h"
#include "model/placement/placement.h"
#include "model/platform/export.h"

// The geometry of a placement, whatever ground it lies on. Points are (x, z).
namespace sandtable {

/// Returns the placement's local axes. Styles that use `turn` are rotated by it, and the others
/// point along the heading.
SANDTABLE_API Axes axesOf(const Placement& placement);

/// Returns how many units the placement asks for, whether or not they fit.
SANDTABLE_API int countOf(const Placement& placement);

/// Returns the number of units in each rank of a line or a grid.
SANDTABLE_API int filesOf(const Placement& placement);

/// Returns the number of ranks in a grid or a wedge.
int ranksOf(const Placement& placement);

/// Returns the offset from one rank of a line to the rank behind it.
glm::vec2 rankStep(const Placement& placement);

/// The depth of a wedge's rank divided by its spacing. The units form equilateral triangles.
constexpr float wedgeRankDepth = 0.8660254F;

/// Returns the corners of the placement's shape, as a path. A closed shape ends where it began.
SANDTABLE_API std::vector<glm::vec2> outlineOf(const Placement& placement);

/// Returns the box round the outline, at height 0.
SANDTABLE_API Bounds boundsOnGround(const Placement& placement);
/// Returns the middle of the box round the outline, or the centre of a circle.
SANDTABLE_API glm::vec2 middleOf(const Placement& placement);

} // namespace sandtable
