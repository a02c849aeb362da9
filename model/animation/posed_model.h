#pragma once

#include "model/animation/pose.h"
#include "model/assets/model.h"

#include <span>

namespace sandtable {

/// How one mesh shows. Colours are linear, and stand for its material's.
struct MeshAppearance {
    glm::vec3 color;
    glm::vec3 emission;
    bool isShown = true;
    float alpha = 1;
    glm::mat3 uv{1};

    bool operator==(const MeshAppearance&) const = default;
};

struct Lamp {
    int node = 0;
    glm::vec3 color;
    float intensity = 0;
    glm::vec3 direction;               ///< In the node's frame.
    std::optional<float> outerAngle{}; ///< Degrees from the direction, if its curve says.
};

/// A model in one pose that no single clip need hold, with its colours.
struct PosedModel {
    ModelPtr model;
    std::vector<glm::mat4> nodes; ///< In the model's space.
    std::vector<MeshAppearance> meshes;
    std::vector<Lamp> lamps{};
    std::vector<glm::vec3> glows{};  ///< The colour of each of the model's, as displayed.
    std::vector<Morph> morphs{};     ///< For each mesh, or empty if none deforms.
    std::vector<glm::mat4> locals{}; ///< Each node's, relative to its parent.

    /// Multiplies the materials that take a team's colour by this linear one.
    void dye(glm::vec3 team);
};

PosedModel atRest(const ModelPtr& model);

struct ClipMoment {
    const Clip* clip = nullptr; ///< Null is the rest pose.
    float seconds = 0;
};

/// What some of a model's nodes play.
struct ClipBlend {
    ClipMoment now{};
    ClipMoment fading{};
    float fadingShare = 0;
};

/// `blendOfNode` has an index in `blends` for each node.
PosedModel poseModel(const ModelPtr& model, std::span<const ClipBlend> blends,
                     std::span<const int> blendOfNode);

/// All of the model at one moment.
PosedModel poseModel(const ModelPtr& model, ClipMoment moment);

/// Whether it has something that only an articulation shows, and a baked figure does not.
bool hasEffects(const Model& model);

/// Each node's transform relative to its parent. A node has no size if all the meshes at and under
/// it are hidden.
Pose nodeTransformsOf(const PosedModel& posed);

} // namespace sandtable
