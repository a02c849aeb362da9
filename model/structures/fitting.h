#pragma once

#include "model/platform/export.h"
#include "model/structures/volume.h"

namespace sandtable {

/// Returns contact volumes, in metres, that fill the solid and leave its doorways and rooms free.
/// They are boxes, or polyhedra for simple slanted shells that are off the ground. Only the volumes
/// that would stop somebody walking at the height `ground` are marked as obstacles.
SANDTABLE_API std::vector<Volume> fitVolumes(const Solid& solid, float ground);

} // namespace sandtable
