#include "model/animation/clip_measures.h"

#include "model/geometry/heading.h"

namespace sandtable {
namespace {

using Poses = std::vector<std::vector<glm::mat4>>;

std::vector<std::array<ToeSample, 2>> toesIn(const Poses& poses, float secondsApart,
                                             const HumanBody& body) {
    // A clip that hovers by more than this share of a leg's length does not stand at all.
    constexpr float highestFloor = 0.12F;
    // A toe that goes forwards by more leg lengths a second than this is swinging.
    constexpr float fastestCreep = 0.5F;
    float floor = highestFloor * body.legLength;
    for (const std::vector<glm::mat4>& pose : poses) {
        for (const NodePoint& toe : *body.toes) {
            floor = std::clamp(toe.in(pose).y, 0.0F, floor);
        }
    }
    std::vector<std::array<ToeSample, 2>> samples(poses.size());
    for (std::size_t row = 0; row < poses.size(); ++row) {
        for (const std::size_t side : {0, 1}) {
            const glm::vec3 now = (*body.toes)[side].in(poses[row]);
            const glm::vec3 next =
                (*body.toes)[side].in(poses[std::min(row + 1, poses.size() - 1)]);
            samples[row][side] = {onGround(now), std::max(0.0F, now.y - floor),
                                  next.z - now.z <= fastestCreep * body.legLength * secondsApart};
        }
    }
    return samples;
}

glm::vec3 handIn(const std::vector<glm::mat4>& pose, const Limb& arm) {
    return NodePoint{arm.lower, arm.tip}.in(pose);
}

std::optional<float> blowPhaseIn(const Poses& poses, const HumanBody& body) {
    constexpr float shareOfReach = 0.9F;
    float widest = 0.25F * body.legLength;
    std::optional<float> phase;
    for (const Limb& arm : body.arms) {
        std::vector<float> reach(poses.size());
        std::ranges::transform(poses, reach.begin(),
                               [&](const auto& pose) { return handIn(pose, arm).z; });
        const auto farthest = std::ranges::max_element(reach);
        const auto drawn = std::min_element(reach.begin(), farthest);
        if (*farthest - *drawn > widest) {
            widest = *farthest - *drawn;
            const auto lands = std::find_if(drawn, farthest, [&](float each) {
                return each >= *drawn + shareOfReach * widest;
            });
            phase =
                static_cast<float>(lands - reach.begin()) / static_cast<float>(poses.size() - 1);
        }
    }
    return phase;
}

/// A drawn arrow lies along the line between the hands.
float elevationIn(const std::vector<glm::mat4>& pose, const HumanBody& body) {
    const glm::vec3 span = handIn(pose, body.arms[0]) - handIn(pose, body.arms[1]);
    return span.z > 0 ? headingOf({span.y, span.z}) : headingOf({-span.y, -span.z});
}

ClipMeasure measure(const Model& model, const Clip& clip, const HumanBody& body) {
    constexpr int mostSpans = 120;
    const int spans = std::clamp(qRound(clip.seconds * 60), 1, mostSpans);
    const float secondsApart = clip.seconds / static_cast<float>(spans);
    Poses poses;
    for (int row = 0; row <= spans; ++row) {
        poses.push_back(posedMatrices(model, clip, secondsApart * static_cast<float>(row)));
    }
    ClipMeasure result{.blowPhase = blowPhaseIn(poses, body)};
    for (const std::vector<glm::mat4>& pose :
         body.holdsBow ? std::span(poses) : std::span<std::vector<glm::mat4>>()) {
        result.elevations.push_back(elevationIn(pose, body));
    }
    if (body.toes) {
        result.toes = toesIn(poses, secondsApart, body);
    }
    return result;
}

} // namespace

ClipMeasures::ClipMeasures(const BakedSkin& bakedSkin, const HumanBody& body)
    : all(bakedSkin.model->clips.size() + 1) {
    all.front() = measure(*bakedSkin.model, Clip(), body);
    for (const auto& [clip, baked] : bakedSkin.clips) {
        all[clip + 1] = measure(*bakedSkin.model, bakedSkin.model->clips[clip], body);
    }
}

} // namespace sandtable
