#pragma once

#include "model/assets/model.h"

#include <span>

namespace sandtable {

/// How one mesh shows. Colours are linear, and stand for its material's.
struct MeshLook {
    glm::vec3 color;
    glm::vec3 emission;
    bool isShown = true;
    float alpha = 1;
    glm::mat3 uv{1};

    bool operator==(const MeshLook&) const = default;
};

struct Lamp {
    int node = 0;
    glm::vec3 color;
    float intensity = 0;
    glm::vec3 direction;               ///< In the node's frame.
    std::optional<float> outerAngle{}; ///< Degrees from the direction, if its curve says.
};

/// A model in one pose that no single clip need hold, with its colours.
struct Articulation {
    ModelPtr model;
    std::vector<glm::mat4> nodes; ///< In the model's space.
    std::vector<MeshLook> meshes;
    std::vector<Lamp> lamps{};
    std::vector<glm::vec3> glows{};  ///< The colour of each of the model's, as displayed.
    std::vector<Morph> morphs{};     ///< For each mesh, or empty if none deforms.
    std::vector<glm::mat4> locals{}; ///< Each node's, relative to its parent.

    /// Multiplies the materials that take a team's colour by this linear one.
    void dye(glm::vec3 team);
};

Articulation atRest(const ModelPtr& model);

struct ClipMoment {
    const Clip* clip = nullptr; ///< Null is the rest pose.
    float seconds = 0;
};

/// What some of a model's nodes play.
struct Playing {
    ClipMoment now{};
    ClipMoment fading{};
    float fadingShare = 0;
};

/// `playingOf` has an index in `playing` for each node.
Articulation articulate(const ModelPtr& model, std::span<const Playing> playing,
                        std::span<const int> playingOf);

/// All of the model at one moment.
Articulation articulate(const ModelPtr& model, ClipMoment moment);

/// Whether it has something that only an articulation shows, and a baked figure does not.
bool hasEffects(const Model& model);

} // namespace sandtable
