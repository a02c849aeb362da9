#pragma once

#include "model/animation/pose.h"
#include "model/structures/compiled_structure.h"
#include "viewport/scene/impostors.h"
#include "viewport/scene/live_poses.h"
#include "viewport/scene/skin_batches.h"

namespace sandtable::viewport {

/// Draws the units and the buildings that are in view: all that share a figure, a surface and a
/// level of detail in one call, skinned in the shader.
class Crowd {
public:
    explicit Crowd(SceneNode parent) : m_parent(parent) {}

    /// Makes the batches that the content needs.
    void show(const SceneContent& content);

    /// Fills them for that same content, with about as many triangles as it is given. The picture
    /// has `pixelRows`. Returns the units that are no impostors.
    std::vector<UnitNumber> updateForCamera(const SceneContent& content, const OrbitCamera& camera,
                                            int pixelRows, double triangles);

private:
    /// The units of an army that are in view, and the pixels that each spans.
    struct Sighted {
        void look(const BattleFrame& battleFrame, const OrbitCamera& camera,
                  const BakedSkin& bakedSkin, bool culls);

        const UnitBatch* batch;
        std::vector<UnitNumber> units{};
        std::vector<float> pixels{};
    };

    /// All who wear one figure and are posed in one way.
    struct Wearers {
        /// `pose` is null for a baked one.
        void add(const BakedSkin& bakedSkin, std::size_t level, const Transform& stance,
                 glm::vec4 rows, glm::vec4 tint, const PosedModel* pose);
        void addUnit(const BakedSkin& bakedSkin, std::size_t level, const SceneContent& content,
                     UnitNumber unit);
        void addBuildings(const BakedSkin& bakedSkin, const SceneContent& content,
                          const OrbitCamera& camera, bool culls);
        void flush();

        std::vector<Sighted> batches;
        std::vector<std::pair<const BuildingInstance*, const CompiledStructure::Body*>> buildings;
        std::vector<Level> levels; ///< From the finest.
        std::optional<LivePoses> poses;
        std::optional<Impostors> impostors;
        std::vector<std::vector<UnitInstance>> instances; ///< By level, until they are flushed.
        std::vector<glm::vec4> texels;                    ///< Of their live poses, likewise.
    };

    void sortBySkin(const SceneContent& content);

    SceneNode m_parent;
    Wires m_wires;
    bool m_isGraded = false; ///< It has levels of detail, and is culled.
    std::map<std::pair<BakedSkinPtr, Posing>, Wearers> m_wearers;
};

} // namespace sandtable::viewport
