#pragma once

#include "model/animation/baked_skin.h"
#include "model/environment/scenery.h"
#include "model/geometry/transform.h"

namespace sandtable {

/// A model, measured for use as scenery.
struct SANDTABLE_API SceneryModel {
    /// `metres` is the length of one of the model's units.
    SceneryModel(BakedSkinPtr skin, float metres);

    [[nodiscard]] float height() const { return bakedSkin->bounds.size().y * scale; }
    /// The shadow of a tuft of grass would only speckle the ground.
    [[nodiscard]] bool castsShadows() const { return height() > 0.5F; }

    BakedSkinPtr bakedSkin;
    float scale;
    Bounds base; ///< In metres, round all that is low enough to stop a walker, such as a trunk.

    bool operator==(const SceneryModel& other) const {
        return bakedSkin == other.bakedSkin && scale == other.scale;
    }
};

/// One tree, rock or section of a fence.
struct SceneryItem {
    glm::vec3 position;
    float heading = 0;
    float size = 1;    ///< A factor on the model's size.
    float squash = 1;  ///< A further factor on its height.
    glm::vec2 rise{0}; ///< How far it rises on a metre along its own X and Z, to follow a slope.
    float shade = 1;   ///< A factor on its colour.

    /// The factor on each sRGB channel. A darker item is also a little warmer.
    [[nodiscard]] glm::vec3 tint() const { return {std::sqrt(shade), shade, shade}; }
};

/// The items of one record that share a model, sorted into square cells.
struct SANDTABLE_API SceneryGroup {
    struct Cell {
        Bounds positions;
        int first = 0;
        int count = 0; ///< Any number of them from the first on are spread evenly over the cell.
    };

    SceneryGroup(RecordId source, const SceneryTraits& ownTraits, SceneryModel ownModel,
                 std::vector<SceneryItem> unsorted);

    /// From the model's units to the world.
    [[nodiscard]] Transform transformOf(const SceneryItem& item) const;

    RecordId record;
    SceneryTraits traits;
    SceneryModel model;
    std::vector<SceneryItem> items;
    std::vector<Cell> cells;
};

using SceneryGroupPtr = std::shared_ptr<const SceneryGroup>;

} // namespace sandtable
