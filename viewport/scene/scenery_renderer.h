#pragma once

#include "model/presentation/scenery_pose.h"
#include "viewport/scene/impostors.h"
#include "viewport/scene/skin_batches.h"

namespace sandtable::viewport {

/// Draws props, scatters and fences. Distant items are simplified, then become impostors, and at
/// last are thinned out, so the cost follows the picture more than the number of items.
class SceneryRenderer {
public:
    explicit SceneryRenderer(SceneNode parent) : m_parent(parent) {}

    /// Makes the batches that the content needs.
    void show(const SceneContent& content);

    /// Fills the batches. A draft keeps to about `triangleBudget` triangles. A fine picture depends
    /// on the camera alone, and includes what may cast a shadow into view.
    void updateForCamera(const SceneContent& content, const OrbitCamera& camera, Quality quality,
                         int pixelRows, double triangleBudget);

private:
    /// The batches of one model, and the instances that are queued for each level of detail.
    struct Skin {
        std::vector<DetailLevel> levels;
        std::optional<Impostors> impostors;
        std::vector<std::vector<UnitInstance>> instances;
    };

    /// A cell of a group that is in view.
    struct VisibleCell {
        int group;
        const SceneryGroup::Cell* cell;
        Skin* skin;
        float pixels; ///< What an item in its middle spans.
    };

    /// How coarsely one picture is drawn.
    struct Coarseness {
        float tolerance;   ///< The error that a level of detail may have, in pixels.
        float leastPixels; ///< Smaller items are thinned out.

        /// The share of items of that size on screen that is drawn.
        [[nodiscard]] float shareOf(float pixels) const {
            return std::min(1.0F, pixels * pixels / (leastPixels * leastPixels));
        }
    };

    std::vector<VisibleCell> visibleCells(const World& world, const OrbitCamera& camera,
                                          Quality quality);
    static Coarseness coarsenessFor(std::span<const VisibleCell> cells, double triangleBudget);
    static void queue(const VisibleCell& visible, const SceneContent& content,
                      const SceneryPose& pose, const OrbitCamera& camera, Quality quality,
                      int pixelRows, Coarseness coarseness);

    SceneNode m_parent;
    std::map<BakedSkinPtr, Skin> m_skins;
};

} // namespace sandtable::viewport
