#pragma once

#include "model/assets/model.h"
#include "model/assets/model_fixes.h"
#include "model/platform/export.h"

// Fixes that rename, merge and split nodes. None of them moves anything in the rest pose, and a fix
// that fails changes nothing.
namespace sandtable {

/// Returns the index of the node of that name, or a failure that tells the user what to do.
Result<int> nodeNamed(const Model& model, const QString& name);

SANDTABLE_API Status apply(const NodeRenaming& step, Model& model);
SANDTABLE_API Status apply(const NodeMerge& step, Model& model);

/// Splits a node. The pieces are named `NAME-1` and so on, from front to back, so that their names
/// do not depend on the order of the file's triangles.
SANDTABLE_API Status apply(const NodeSplit& step, Model& model);

SANDTABLE_API void apply(const RigidParts& step, Model& model);

/// Sorts the nodes depth first, and the meshes by node. Before this, a parent may come after its
/// child. The first node must be the only root.
void sortNodes(Model& model);

} // namespace sandtable
