#pragma once

#include "model/battle/battle.h"
#include "viewport/overlay.h"

namespace sandtable::editors {

/// The path as it lies on the ground.
std::vector<glm::vec3> draped(const std::vector<glm::vec2>& path, const Heightfield& ground);

/// How many units it has; or if that battle has it and they do not all fit, how many of them do.
QString countText(const Placement& army, const Battle* battle);

/// Draws the shape of the army's layout, its count, and a chevron that points along its heading.
void drawOutline(const Placement& army, const Battle& battle, viewport::Overlay& overlay);

} // namespace sandtable::editors
