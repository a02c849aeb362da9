#pragma once

#include "model/animation/baked_skin.h"

#include <QImage>

namespace sandtable::viewport {

/// Small pictures of a baked skin, in some of its poses and from all round, that replace its mesh
/// at a distance. Each row of cells is one pose, and holds all the headings for each pitch in turn.
struct ImpostorAtlas {
    static constexpr int cellPixels = 32; ///< The side of a cell.
    static constexpr int headings = 8;
    /// The pitches of the views, in degrees. impostor.vert has thresholds to match.
    static constexpr std::array pitches{10.0F, 35.0F, 75.0F};
    static constexpr int posesPerClip = 6;

    /// The bounding sphere that a pose's pictures show, in the model's space.
    struct Pose {
        glm::vec3 centre;
        float radius;
    };

    explicit ImpostorAtlas(const BakedSkin& bakedSkin);

    /// Returns the row for a phase of a clip, where a phase of 1 is the clip's very end. Without a
    /// clip, or for one that is not in the atlas, it returns the row of the rest pose.
    [[nodiscard]] int poseOf(std::optional<int> clip, float phase) const {
        return clip && *clip < std::ssize(firstPoses) && firstPoses[*clip] > 0
                   ? firstPoses[*clip] + static_cast<int>(phase * (posesPerClip - 1))
                   : 0;
    }

    /// The row that shows the rest pose fallen on its back.
    static constexpr int toppled = 1;

    std::vector<Pose> poses;
    std::vector<int> firstPoses; ///< The first row of each of the model's clips; 0 if left out.
    QImage plain; ///< The colour that teams do not change, as displayed. Alpha is coverage.
    QImage dyed;  ///< The brightness by which the team's colour is multiplied and then added.
};

} // namespace sandtable::viewport
