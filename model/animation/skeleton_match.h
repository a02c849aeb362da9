#pragma once

#include "model/animation/pose.h"

namespace sandtable {

/// A model's rest pose, in the model's space.
struct RestFrames {
    explicit RestFrames(const Model& model);

    Pose local;
    std::vector<glm::vec3> positions;
    std::vector<glm::quat> rotations;
};

/// Returns each node's rotation in the model's space.
std::vector<glm::quat> rotationsInModelSpace(const Model& model, const Pose& pose);

/// How the nodes of a clip file, the source, correspond to those of the model that is to play its
/// clips. Nodes are paired by name. The rest is measured from the two rest poses.
struct SkeletonMatch {
    /// `up` is the direction in which the model stands.
    SkeletonMatch(const Model& source, const Model& model, glm::vec3 up);

    /// What is known of one of the model's nodes.
    struct Pairing {
        std::optional<int> source{};
        /// Whether the node is a joint of a skin, or a moving part of a model without skins.
        bool isBone = false;
        /// Whether the node goes where the source's goes, instead of staying on its parent.
        bool followsPosition = false;
        /// The node's rotation relative to the source's node, when both are in the same pose.
        glm::quat offset{1, 0, 0, 0};
    };

    RestFrames sourceRest;
    RestFrames rest;
    std::vector<Pairing> nodes;
    /// Whether the source's tracks suit the model as they are.
    bool isIdentical = false;

    // A point p of the source corresponds to `rotation * p * scale + shift` in the model.
    glm::quat rotation{1, 0, 0, 0};
    float scale = 1;
    glm::vec3 shift{0};
};

} // namespace sandtable
