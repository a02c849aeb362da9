#pragma once

#include "model/geometry/slicing.h"
#include "model/platform/export.h"
#include "model/structures/part_models.h"
#include "model/structures/shape.h"

namespace sandtable {

/// A solid broken into pieces that are torn off, above a stump if it stands on the ground.
SANDTABLE_API Shape wreckOf(const Solid& solid, const QStringList& materials, Caps cap,
                            bool isOnGround, std::uint32_t seed);
/// The same with plain cut faces.
SANDTABLE_API Shape wreckOf(const PartModel& body, bool isOnGround, std::uint32_t seed);

} // namespace sandtable
