#pragma once

#include "plugins/assimp/mesh_reader.h"

namespace sandtable::assimp {

/// Each clip gets a name of its own, by which a project can refer to it.
std::vector<Clip> readClips(const Source& source, const NodesByName& nodes,
                            const NodesByName& meshNodes);

} // namespace sandtable::assimp
