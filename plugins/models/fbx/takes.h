#pragma once

#include "plugins/models/fbx/geometry.h"
#include "plugins/models/fbx/node_transform.h"

namespace sandtable::models::fbx {

/// The geometries of the nodes that have any, by node.
using Geometries = std::multimap<int, Geometry>;

/// Samples each take of the file that moves something into a clip.
std::vector<Clip> readTakes(const Objects& objects, const std::vector<SceneNode>& nodes,
                            const Geometries& geometries, Reading& reading);

} // namespace sandtable::models::fbx
