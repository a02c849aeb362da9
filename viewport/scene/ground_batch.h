#pragma once

#include "model/terrain/heightfield.h"
#include "viewport/scene/batch.h"

#include <memory>

namespace sandtable {

/// The terrain, drawn as a slab with earthen sides.
std::unique_ptr<Batch> makeGroundBatch(Qt3DCore::QEntity* parent, const Heightfield& ground);

} // namespace sandtable
