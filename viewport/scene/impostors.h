#pragma once

#include "viewport/backend/draw_batch.h"
#include "viewport/scene/impostor_atlas.h"
#include "viewport/scene_content.h"

namespace sandtable::viewport {

/// Draws the distant wearers of one figure as points, each with the portrait that suits its pose
/// and the side from which it is seen.
class Impostors {
public:
    Impostors(SceneNode parent, const BakedSkin& bakedSkin);

    /// Some units of one army. `pixelRows` is the height of the picture that is drawn.
    void add(const SceneContent& content, const UnitBatch& batch, std::span<const UnitNumber> units,
             int pixelRows);

    /// Shows those that have been added since the last time.
    void flush();

private:
    struct Point {
        glm::vec3 feet;
        glm::vec4 sphere; ///< Its pose's, in metres.
        glm::vec4 view;   ///< See the shader.
        glm::vec4 teamAndHighlight;
    };

    ImpostorAtlas m_atlas;
    DrawBatch m_batch;
    std::vector<Point> m_points;
};

} // namespace sandtable::viewport
