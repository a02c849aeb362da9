#pragma once

#include "model/battle/battle.h"
#include "model/placement/placement.h"
#include "viewport/overlay.h"

namespace sandtable::editors {

/// Returns the path subdivided and raised to lie just above the terrain.
std::vector<glm::vec3> draped(const std::vector<glm::vec2>& path, const Heightfield& ground);

/// Returns the army's number of units as text, or "placed of wanted" if they did not all fit in
/// `battle`, which may be null.
QString countText(const Placement& army, const Battle* battle);

/// Draws the shape of the army's layout, its count, and a chevron that points along its heading.
void drawOutline(const Placement& army, const Battle& battle, viewport::Overlay& overlay);

} // namespace sandtable::editors
