#pragma once

#include "model/assets/model.h"
#include "model/assets/model_record.h"

namespace sandtable {

/// Adds and hangs nodes as the records say, so that nothing moves at rest. Added nodes come after
/// their siblings. The model's first node must be a nameless root.
Diagnostics applyRigNodes(Model& model, const std::vector<const RigNode*>& records);

/// A box round the origin.
Mesh boxMesh(glm::vec3 size);

} // namespace sandtable
