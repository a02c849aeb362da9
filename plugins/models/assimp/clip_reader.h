#pragma once

#include "plugins/models/assimp/mesh_reader.h"

namespace sandtable::models {

/// Reads the scene's animations.
/// `nodes` resolves the targets of transform channels, and `meshNodes` those of morph channels.
std::vector<Clip> readClips(const Source& source, const NodesByName& nodes,
                            const NodesByName& meshNodes);

} // namespace sandtable::models
