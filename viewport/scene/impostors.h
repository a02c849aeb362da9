#pragma once

#include "viewport/scene/batch.h"
#include "viewport/scene/portraits.h"
#include "viewport/scene_content.h"

namespace sandtable {

/// Draws the distant wearers of one figure as points, each with the portrait that suits its pose
/// and the side from which it is seen.
class Impostors {
public:
    Impostors(Qt3DCore::QEntity* parent, const Figure& figure);

    /// Some units of one army. `pixelRows` is the height of the picture that is drawn.
    void add(const SceneContent& content, const Army& army, std::span<const UnitNumber> units,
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

    Portraits m_portraits;
    Batch m_batch;
    std::vector<Point> m_points;
};

} // namespace sandtable
