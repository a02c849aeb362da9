#pragma once

#include "model/placement/placement.h"
#include "model/terrain/heightfield.h"
#include "viewport/overlay.h"

namespace sandtable {

/// The path as it lies on the ground.
std::vector<glm::vec3> draped(const std::vector<glm::vec2>& path, const Heightfield& ground);

/// Draws the shape of the army's layout, its count, and a chevron that points along its heading.
void drawOutline(const Placement& army, const Heightfield& ground, Overlay& overlay);

} // namespace sandtable
