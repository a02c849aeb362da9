#pragma once

#include "viewport/orbit_camera.h"
#include "viewport/scene_content.h"

namespace sandtable::viewport {

/// Where the ray meets the terrain.
std::optional<glm::vec3> pickGround(const Heightfield& ground, const Ray& ray);

/// The same as (x, z).
std::optional<glm::vec2> pickSpot(const Heightfield& ground, const Ray& ray);

/// The same, or where the ray passes beside the terrain, the nearest point of its edge.
std::optional<glm::vec2> pickSpotOrEdge(const Heightfield& ground, const Ray& ray);

/// The placements that have a unit in the box, leaving out those that are hidden or locked.
std::set<RecordId> pickArmies(const BattleFrame& battleFrame, const OrbitCamera& camera,
                              const QRectF& box);

/// The unit of any other placement under a pixel, or none. Distant units count as a few pixels
/// wide, to be clickable.
UnitNumber pickUnit(const BattleFrame& battleFrame, const OrbitCamera& camera, QPointF pixel);

struct PartPick {
    PartNumber part;
    glm::vec3 point;
};

/// The standing part of a building that the ray meets before the ground.
std::optional<PartPick> pickPart(const BattleFrame& battleFrame, const Ray& ray);

/// The node whose mesh lies under the ray on a unit, as the frame poses it.
std::optional<int> pickNode(const BattleFrame& battleFrame, UnitNumber unit, const Ray& ray);

struct MeshHit {
    int mesh = 0;
    float distance = 0;
};

/// The nearest mesh on show that the ray meets. A skinned one counts as at rest.
std::optional<MeshHit> pickMesh(const PosedModel& pose, const Ray& ray);

/// Where the ray meets the exhibit, or else the ground.
std::optional<glm::vec3> pickAnything(const SceneContent& content, const Ray& ray);

/// What a camera must take in to show the highlighted units and buildings: all if none is
/// highlighted, and the terrain if there are none at all.
std::vector<glm::vec3> pointsToFrame(const BattleFrame& battleFrame,
                                     const Highlight& highlight = {});

} // namespace sandtable::viewport
