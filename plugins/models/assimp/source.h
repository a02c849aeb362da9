#pragma once

#include "plugins/models/common/reading.h"

struct aiScene;

namespace sandtable::models {

/// The family of file formats that Assimp has read. Of glTF it reads only version 1.
enum class Family { Gltf, Fbx, Collada, Obj, Bvh };

/// A file that Assimp has read, while it is being converted.
struct Source {
    const aiScene& scene;
    Family family;
    Reading& reading;
};

} // namespace sandtable::models
