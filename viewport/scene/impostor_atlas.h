#pragma once

#include "model/animation/baked_skin.h"

#include <QImage>

namespace sandtable::viewport {

/// Small pictures of a figure in some of its poses and from all round, to stand for it from afar.
/// A row of the sheets is a pose, and in it come the headings for each pitch in turn.
struct ImpostorAtlas {
    static constexpr int pixels = 32; ///< On a side of each.
    static constexpr int headings = 8;
    static constexpr std::array pitches{10.0F, 35.0F, 75.0F}; ///< As the impostor shader has them.
    static constexpr int posesOfAClip = 6;

    /// The sphere that a pose's pictures take in, in the model's space.
    struct Pose {
        glm::vec3 centre;
        float radius;
    };

    explicit ImpostorAtlas(const BakedSkin& bakedSkin);

    /// No clip gives the rest pose. A phase of 1 gives the clip's very end.
    [[nodiscard]] int poseOf(std::optional<int> clip, float phase) const {
        return clip && *clip < std::ssize(firstPoses) && firstPoses[*clip] > 0
                   ? firstPoses[*clip] + static_cast<int>(phase * (posesOfAClip - 1))
                   : 0;
    }

    /// The rest pose, fallen on its back.
    static constexpr int toppled = 1;

    std::vector<Pose> poses;
    std::vector<int> firstPoses; ///< By clip of the model; 0 for one that is left out.
    QImage plain; ///< What takes no team's colour, as displayed. Alpha is where there is anything.
    QImage dyed;  ///< The brightness of what does.
};

} // namespace sandtable::viewport
