#pragma once

#include "model/assets/model.h"
#include "model/assets/model_fixes.h"

// Renaming, merging and splitting. None moves anything at rest, and one that fails changes nothing.
namespace sandtable {

/// It fails, with what to do about it, if there is none of that name.
Result<int> nodeNamed(const Model& model, const QString& name);

Status apply(const NodeRenaming& step, Model& model);
Status apply(const NodeMerge& step, Model& model);

/// The pieces are `NAME-1` and so on, from the front to the back, so that their names do not depend
/// on the order of the file's triangles.
Status apply(const NodeSplit& step, Model& model);

/// Puts the nodes depth first, and each one's meshes together. Until then a parent may come after
/// its child. The first node must be the only root.
void sortNodes(Model& model);

} // namespace sandtable
