#pragma once

#include "model/simulation/live_battle.h"
#include "viewport/orbit_camera.h"

#include <functional>

namespace sandtable {

/// Where the ray meets the terrain.
std::optional<glm::vec3> pickGround(const Heightfield& ground, const Ray& ray);

/// The unit under a pixel, or none. Distant units count as a few pixels wide, to be clickable.
UnitNumber pickUnit(const Moment& moment, const OrbitCamera& camera, QPointF pixel);

/// The box round the chosen units. It is empty if none is chosen.
Bounds boundsOfUnits(const Moment& moment, const std::function<bool(UnitNumber)>& isChosen);

/// The box round all the units, or round the terrain when there are none.
Bounds boundsOfBattle(const Moment& moment);

} // namespace sandtable
