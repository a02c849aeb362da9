#pragma once

#include "viewport/orbit_camera.h"
#include "viewport/scene_content.h"

namespace sandtable {

/// Where the ray meets the terrain.
std::optional<glm::vec3> pickGround(const Heightfield& ground, const Ray& ray);

/// The unit under a pixel, or none. Distant units count as a few pixels wide, to be clickable.
UnitNumber pickUnit(const Moment& moment, const OrbitCamera& camera, QPointF pixel);

/// The node whose mesh lies under the ray on a unit, as the frame poses it.
std::optional<int> pickNode(const Moment& moment, UnitNumber unit, const Ray& ray);

/// What a camera must take in to show the highlighted units: all of them if none is highlighted,
/// and the terrain if there are none at all.
std::vector<glm::vec3> pointsToFrame(const Moment& moment, const Highlight& highlight = {});

} // namespace sandtable
