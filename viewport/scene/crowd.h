#pragma once

#include "model/animation/pose.h"
#include "model/presentation/collapse_cache.h"
#include "model/presentation/projectiles.h"
#include "model/presentation/ragdoll_cache.h"
#include "model/structures/compiled_structure.h"
#include "viewport/scene/impostors.h"
#include "viewport/scene/live_poses.h"
#include "viewport/scene/skin_batches.h"

namespace sandtable::viewport {

/// Draws the units, buildings and projectiles that are in view. All that share a baked skin, a
/// surface and a level of detail are drawn in one instanced call, and skinned in the shader.
class Crowd {
public:
    Crowd(SceneNode parent, RagdollCache& ragdolls, CollapseCache& collapses)
        : m_parent(parent), m_ragdolls(ragdolls), m_collapses(collapses) {}

    /// Makes the batches that the content needs.
    void show(const SceneContent& content);

    /// Culls, chooses levels of detail that total about `triangleBudget` triangles, and fills the
    /// batches. `content` must be the one last shown, and `pixelRows` is the picture's height.
    /// Returns the units that are drawn as meshes rather than as impostors.
    std::vector<UnitNumber> updateForCamera(const SceneContent& content, const OrbitCamera& camera,
                                            int pixelRows, double triangleBudget);

private:
    /// The units of a `UnitBatch` that are in view, and the pixels that each spans.
    struct VisibleUnits {
        void collect(const BattleFrame& battleFrame, const OrbitCamera& camera,
                     const BakedSkin& bakedSkin, bool culls);

        const UnitBatch* batch;
        std::vector<UnitNumber> units{};
        std::vector<float> pixels{};
    };

    /// The units and buildings that share a baked skin and a `Posing`, with their draw batches.
    struct SkinGroup {
        /// Queues an instance. `pose` is its live pose, or null if it selects baked ones.
        void add(const BakedSkin& bakedSkin, std::size_t level, UnitInstance instance,
                 KitOptions outfit, const PosedModel* pose);
        void addUnit(const BakedSkin& bakedSkin, std::size_t level, const SceneContent& content,
                     UnitNumber unit, const PosedModel* pose);
        /// The least size on screen, in pixels, at which one of the units gets a close pose.
        [[nodiscard]] float leastPixelsOfClosePose(Detail detail) const;
        void addBuildings(const BakedSkin& bakedSkin, const SceneContent& content,
                          const OrbitCamera& camera, bool culls, CollapseCache& collapses);
        void addProjectiles(const BakedSkin& bakedSkin, std::span<const PlacedProjectile> all,
                            const OrbitCamera& camera);
        /// Uploads the queued instances, poses and impostors, and empties the queues.
        void flush(glm::vec3 eye);

        std::vector<VisibleUnits> batches;
        std::vector<std::pair<const BuildingInstance*, const CompiledStructure::MergedModel*>>
            buildings;
        bool isProjectile = false;
        SkinGroup* close =
            nullptr; ///< The group that draws those of these units that have close poses.
        std::size_t closeUnits = 0; ///< How many units of other groups may be drawn by this one.
        std::vector<DetailLevel> levels; ///< The finest comes first.
        std::optional<LivePoses> poses;
        std::optional<Impostors> impostors;
        std::vector<std::vector<UnitInstance>> instances; ///< The queued instances, by level.
        std::vector<std::vector<KitOptions>> outfits;     ///< One for each of those.
        std::vector<glm::vec4> texels;                    ///< The queued live poses.
    };

    void groupBySkin(const SceneContent& content);
    /// Queues one unit as a mesh, in its close pose if `isClose`.
    void addUnit(const SceneContent& content, SkinGroup& group, const BakedSkin& bakedSkin,
                 std::size_t level, UnitNumber unit, bool isClose);

    SceneNode m_parent;
    RagdollCache& m_ragdolls;
    CollapseCache& m_collapses;
    ShieldMatrices m_shields; ///< Of the units that have been given close poses for this picture.
    Wireframe m_wireframe;
    bool m_usesDetailLevels = false; ///< Levels of detail and frustum culling are used together.
    std::map<std::pair<BakedSkinPtr, Posing>, SkinGroup> m_groups;
};

} // namespace sandtable::viewport
