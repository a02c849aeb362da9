#pragma once

#include "model/animation/human_body.h"

namespace sandtable {

/// Poses a rider on a seat at the origin. A humanoid sits astride, and plays a clip from the waist
/// up. Any other model stands there, and plays the whole clip.
class SeatedPose {
public:
    /// The model and the body, which may be null, must outlive this object. `halfWidth` is the
    /// mount's, in the rider's units.
    SeatedPose(const Model& model, const HumanBody* body, float halfWidth);

    [[nodiscard]] Pose at(const Clip& clip, float seconds) const;

private:
    const Model& m_model;
    const HumanBody* m_body;
    Pose m_astride;
};

} // namespace sandtable
