#pragma once

#include "model/animation/pose.h"
#include "model/assets/model.h"
#include "model/platform/export.h"

#include <span>

namespace sandtable {

/// The animated appearance of one mesh. Its colours are linear, and replace its material's.
struct MeshAppearance {
    glm::vec3 color;
    glm::vec3 emission;
    bool isShown = true;
    float alpha = 1;
    glm::mat3 uv{1};

    bool operator==(const MeshAppearance&) const = default;
};

/// A light on a node, which a curve controls.
struct Lamp {
    int node = 0;
    glm::vec3 color;
    float intensity = 0;
    glm::vec3 direction; ///< In the node's frame.
    /// The half-angle of the light's cone in degrees, if the curve gives one.
    std::optional<float> outerAngle{};
};

/// A model with its node matrices and colours evaluated for one pose, which may mix several clips.
struct SANDTABLE_API PosedModel {
    ModelPtr model;
    std::vector<glm::mat4> nodes; ///< In the model's space.
    std::vector<MeshAppearance> meshes;
    std::vector<Lamp> lamps{};
    std::vector<glm::vec3> glows{};  ///< The sRGB colour of each of `Model::glows`.
    std::vector<Morph> morphs{};     ///< One for each mesh, or empty if no mesh deforms.
    std::vector<glm::mat4> locals{}; ///< Each node's matrix relative to its parent.

    /// Multiplies the colour of each material that takes a team's colour by `team`, which is
    /// linear.
    void dye(glm::vec3 team);
};

SANDTABLE_API PosedModel atRest(const ModelPtr& model);

/// A time in a clip.
struct ClipMoment {
    const Clip* clip = nullptr; ///< Null is the rest pose.
    float seconds = 0;
};

/// What a group of nodes plays: the current clip, cross-faded with the one that is fading out.
struct ClipBlend {
    ClipMoment now{};
    ClipMoment fading{};
    /// The weight of the fading clip, from 0 to 1.
    float fadingShare = 0;
};

/// Poses a model whose nodes play different clips. `blendOfNode` has an index in `blends` for each
/// node.
SANDTABLE_API PosedModel poseModel(const ModelPtr& model, std::span<const ClipBlend> blends,
                                   std::span<const int> blendOfNode);

/// Poses the whole model at one time in one clip.
SANDTABLE_API PosedModel poseModel(const ModelPtr& model, ClipMoment moment);

/// Whether the model has something that a `PosedModel` shows and a `BakedSkin` does not: glows,
/// animated materials, or materials marked for the team's colour.
SANDTABLE_API bool hasEffects(const Model& model);

/// Returns each node's transform relative to its parent. A node gets zero scale if all the meshes
/// at and under it are hidden.
SANDTABLE_API Pose nodeTransformsOf(const PosedModel& posed);

} // namespace sandtable
