#pragma once

#include "model/geometry/transform.h"
#include "plugins/models/gltf/asset.h"

namespace sandtable::models::gltf {

/// The file's nodes as they were added to the model.
struct NodeTree {
    std::vector<int> indexInModel;  ///< For each of the file's nodes; -1 if it is not in the scene.
    std::vector<int> childrenFirst; ///< The file's nodes in the scene, each after its children.
};

/// Adds the nodes of the default scene to the model, and any others that its skins need.
NodeTree readNodes(const Asset& asset);

/// Returns a node's translation, rotation and scale. A node with a matrix has none of its own.
Transform transformOf(const tinygltf::Node& node);

} // namespace sandtable::models::gltf
