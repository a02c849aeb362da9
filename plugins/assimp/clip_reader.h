#pragma once

#include "plugins/assimp/mesh_reader.h"

namespace sandtable::assimp {

/// Reads the scene's animations. Each clip gets a unique name, by which a project can refer to it.
/// `nodes` resolves the targets of transform channels, and `meshNodes` those of morph channels.
std::vector<Clip> readClips(const Source& source, const NodesByName& nodes,
                            const NodesByName& meshNodes);

} // namespace sandtable::assimp
