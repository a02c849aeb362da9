#pragma once

#include "model/assets/model.h"
#include "model/assets/model_fixes.h"

// Copies nodes and clips from another model, which may use different axes.
namespace sandtable {

/// Copies a node of `source` and its descendants under the model's root, with their materials,
/// glows and motions.
Status apply(const CopiedNode& step, const Model& source, Model& model);

/// Returns a clip of `source` adapted to `model`. Each node moves relative to its rest pose as the
/// source's node of the same name does.
Result<Clip> copyOf(const CopiedClip& wanted, const Model& source, const Model& model);

} // namespace sandtable
