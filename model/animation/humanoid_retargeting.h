#pragma once

#include "model/animation/human_body.h"

namespace sandtable {

/// A whole humanoid in a model, which must outlive this object. All of its matrices are in the
/// space in which the figure stands along +Y and faces +Z.
struct SANDTABLE_API UprightFigure {
    UprightFigure(const Model& source, const Humanoid& found, const glm::mat3& turn);

    [[nodiscard]] std::vector<glm::mat4> matricesAt(const Clip& clip, float seconds) const;

    const Model& model;
    Humanoid bones;
    glm::mat3 toUpright;
    HumanBody body;
    std::vector<glm::mat4> rest;
    float stature = 0; ///< From its lowest point to its highest, not counting held things.
};

/// Returns a clip of one humanoid as another plays it, whatever their bones' names, axes, rest
/// poses and proportions. Each limb points as the source's does, the legs reach for the source's
/// footsteps, and the figure touches the ground whenever the source does.
SANDTABLE_API Clip retargeted(const Clip& clip, const UprightFigure& source,
                              const UprightFigure& target);

} // namespace sandtable
