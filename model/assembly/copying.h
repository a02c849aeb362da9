#pragma once

#include "model/assets/model.h"
#include "model/assets/model_fixes.h"

// Taking nodes and clips from another model, whose axes may be others.
namespace sandtable {

/// It comes with its materials, its lights and its share of the donor's clips, and hangs on the
/// root.
Status apply(const CopiedNode& step, const Model& donor, Model& model);

/// Each node moves from its own rest as its namesake does from that one's.
Result<Clip> copyOf(const CopiedClip& wanted, const Model& donor, const Model& model);

} // namespace sandtable
