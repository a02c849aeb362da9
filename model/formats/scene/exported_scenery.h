#pragma once

#include "model/formats/scene/export_preview.h"
#include "model/formats/scene/exported_ground.h"
#include "model/formats/scene/scene_prop.h"

namespace sandtable {

/// The items of one record of scenery that share a shape and never move.
struct ScenerySet {
    struct Item {
        Transform place;
        glm::vec3 tint; ///< A linear factor on its colours.
    };

    QString name;
    int shape = 0; ///< Index in the `ShapeLibrary`.
    bool castsShadows = true;
    std::vector<Item> items{};
};

/// Sorts the scenery that an export keeps into sets that stand still, and props that fall.
class ExportedScenery {
public:
    /// Items are stood on `ground`, if there is one, since its meshes are simplified.
    ExportedScenery(const Battle& battle, const ExportPreview& preview,
                    const ExportedGround* ground, ShapeLibrary& shapes,
                    std::vector<SceneProp>& props);

    /// Appends what has changed since the previous call. The first call appends every prop.
    void addMoves(const Frame& frame, std::vector<PropMove>& moves);

    std::vector<ScenerySet> sets; ///< None is empty.

private:
    struct Falling {
        int group;
        int item;
        int prop;
        Transform standing;
        std::optional<glm::quat> last{};
    };

    const Battle& m_battle;
    std::vector<Falling> m_falling;
};

} // namespace sandtable
