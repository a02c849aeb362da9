#pragma once

#include "plugins/models/gltf/nodes.h"

namespace sandtable::models::gltf {

/// Reads an animation, with each channel's own keys and interpolation.
Clip readClip(const Asset& asset, const tinygltf::Animation& animation, const NodeTree& tree);

} // namespace sandtable::models::gltf
