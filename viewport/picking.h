#pragma once

#include "viewport/orbit_camera.h"
#include "viewport/scene_content.h"

namespace sandtable::viewport {

/// Returns the point where the ray meets the ground, or none.
std::optional<glm::vec3> pickGround(const Heightfield& ground, const Ray& ray);

/// Returns the (x, z) where the ray meets the ground, or none if that is outside the terrain.
std::optional<glm::vec2> pickSpot(const Heightfield& ground, const Ray& ray);

/// Returns the (x, z) where the ray meets the ground, clamped to the terrain's edge, or none.
std::optional<glm::vec2> pickSpotOrEdge(const Heightfield& ground, const Ray& ray);

/// Returns the placements with a unit in the box of pixels, apart from hidden and locked ones.
std::set<RecordId> pickArmies(const BattleFrame& battleFrame, const OrbitCamera& camera,
                              const QRectF& box);

/// Returns the unit under a pixel, or `noUnit`. Units of hidden and locked placements are ignored.
/// Distant units count as a few pixels wide, so that they can be clicked.
UnitNumber pickUnit(const BattleFrame& battleFrame, const OrbitCamera& camera, QPointF pixel);

/// A part of a building, and the point at which a ray meets it.
struct PartPick {
    PartNumber part;
    glm::vec3 point;
};

/// Returns the first intact part of a building that the ray meets before the ground, or none.
std::optional<PartPick> pickPart(const BattleFrame& battleFrame, const Ray& ray);

/// A prop, a fence or a scatter, and the point at which a ray meets the box of one of its items.
struct SceneryPick {
    RecordId record = RecordId::None; ///< None if the ray meets no scenery.
    glm::vec3 point{0};
};

/// Returns the first scenery that the ray meets before the ground. Scattered items that
/// are lower than a man are ignored.
SceneryPick pickScenery(const BattleFrame& battleFrame, const Ray& ray);

/// What a ray has met on a unit's model.
struct SurfacePick {
    int node = 0;       ///< The node that has the mesh.
    int bone = 0;       ///< The node that moves the mesh the most there.
    glm::vec3 color{0}; ///< As displayed, without the team's colour.
};

/// Returns what the ray meets first of the unit's model in this frame, or none.
std::optional<SurfacePick> pickSurface(const BattleFrame& battleFrame, UnitNumber unit,
                                       const Ray& ray);

/// Where a ray meets a model.
struct MeshHit {
    int mesh = 0;       ///< Index in Model::meshes.
    float distance = 0; ///< Metres along the ray.
};

/// Returns the nearest visible mesh that the ray meets, or none. Skinned meshes are tested at rest.
std::optional<MeshHit> pickMesh(const PosedModel& pose, const Ray& ray);

/// Returns where the ray meets the content's posed model, or else a building, or else the ground.
std::optional<glm::vec3> pickAnything(const SceneContent& content, const Ray& ray);

/// Returns the points that a camera must fit to show the highlighted units and buildings. With no
/// highlight they cover all units and buildings, and in an empty battle the middle of the terrain.
std::vector<glm::vec3> pointsToFrame(const BattleFrame& battleFrame,
                                     const Highlight& highlight = {});

} // namespace sandtable::viewport
