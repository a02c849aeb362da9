#pragma once

#include "model/geometry/slicing.h"
#include "model/platform/export.h"
#include "model/structures/part_models.h"
#include "model/structures/shape.h"

namespace sandtable {

/// Breaks a solid into pieces that are torn off, above a stump that stays if it is on the ground.
SANDTABLE_API Shape wreckOf(const Solid& solid, const QStringList& materials, Caps cap,
                            bool isOnGround, std::uint32_t seed);
/// Breaks a part's model in the same way, with the plain material on the cut faces.
SANDTABLE_API Shape wreckOf(const PartModel& partModel, bool isOnGround, std::uint32_t seed);

} // namespace sandtable
