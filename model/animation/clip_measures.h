#pragma once

#include "model/animation/baked_skin.h"
#include "model/animation/human_body.h"

namespace sandtable {

/// Where a clip has one toe at some moment.
struct ToeSample {
    glm::vec2 place{0};   ///< (x, z) in the model's space.
    float lift = 0;       ///< Above the clip's floor, in the model's units.
    bool mayBear = false; ///< The toe is not swinging forwards, so it may carry weight.

    bool operator==(const ToeSample&) const = default;
};

/// What a humanoid does in one clip.
struct ClipMeasure {
    /// Returns the left toe for side 0, and the right for 1. The figure must have toes.
    [[nodiscard]] ToeSample toeAt(std::size_t side, float phase) const {
        const float row = phase * static_cast<float>(toes.size() - 1);
        const auto before = std::min(static_cast<std::size_t>(row), toes.size() - 2);
        const float share = row - static_cast<float>(before);
        const ToeSample& from = toes[before][side];
        const ToeSample& to = toes[before + 1][side];
        return {glm::mix(from.place, to.place, share), glm::mix(from.lift, to.lift, share),
                from.mayBear};
    }

    /// The elevation at full draw, just before a shot that leaves at that phase.
    [[nodiscard]] float elevationBefore(float phase) const {
        return elevations.empty() ? 0
                                  : elevations[static_cast<std::size_t>(
                                        0.97F * phase * static_cast<float>(elevations.size() - 1))];
    }

    std::vector<std::array<ToeSample, 2>> toes{}; ///< Evenly from phase 0 to 1 inclusive.
    /// The phase at which a blow lands: where the hand that swings most is nearly farthest forward.
    std::optional<float> blowPhase{};
    /// The degrees above level at which a bow is aimed, evenly from phase 0 to 1 inclusive. It is
    /// empty for other weapons, which aim level.
    std::vector<float> elevations{};

    bool operator==(const ClipMeasure&) const = default;
};

/// A measure for each of the model's clips, after that of the rest pose. Those of clips that are
/// not baked are empty.
struct SANDTABLE_API ClipMeasures {
    ClipMeasures(const BakedSkin& bakedSkin, const HumanBody& body);

    /// `clip` is an index in `Model::clips`, or -1 for the rest pose.
    [[nodiscard]] const ClipMeasure& of(int clip) const { return all[clip + 1]; }

    std::vector<ClipMeasure> all;

    bool operator==(const ClipMeasures&) const = default;
};

} // namespace sandtable
