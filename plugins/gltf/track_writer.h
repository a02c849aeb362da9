#pragma once

#include "plugins/gltf/gltf_file.h"

namespace sandtable::gltf {

/// Adds a track to the animation as a channel with the same interpolation, unless it is empty.
void addTrack(GltfFile& file, tinygltf::Animation& animation, int node, const char* property,
              const Track<glm::vec3>& track);
void addTrack(GltfFile& file, tinygltf::Animation& animation, int node, Track<glm::quat> rotation);

} // namespace sandtable::gltf
