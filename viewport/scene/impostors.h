#pragma once

#include "viewport/backend/draw_batch.h"
#include "viewport/scene/impostor_atlas.h"
#include "viewport/scene_content.h"

namespace sandtable::viewport {

/// Draws the distant units or scenery of one baked skin as point sprites. Each shows the cell of
/// the atlas that suits the unit's pose and the side from which it is seen.
class Impostors {
public:
    enum class Subject { Units, Scenery };

    Impostors(SceneNode parent, const BakedSkin& bakedSkin, Subject subject);

    /// Queues an item of scenery. `scale` is from the model's units to metres, and `darkening` from
    /// 0 to 1.
    void add(glm::vec3 position, float heading, float scale, float darkening, int pixelRows);

    /// Queues some units of one `UnitBatch`. `pixelRows` is the height of the picture being drawn.
    void add(const SceneContent& content, const UnitBatch& batch, std::span<const UnitNumber> units,
             int pixelRows);

    /// Shows the queued units in place of the earlier ones, and empties the queue.
    void flush();

private:
    struct Point {
        glm::vec3 feet;
        glm::vec4 sphere; ///< The centre and radius of the pose's bounding sphere, in metres.
        glm::vec4 view;   ///< See `unitView` in impostor.vert.
        glm::vec4 teamAndHighlight;
    };

    ImpostorAtlas m_atlas;
    DrawBatch m_batch;
    std::vector<Point> m_points;
};

} // namespace sandtable::viewport
