#pragma once

#include "model/platform/export.h"
#include "model/structures/volume.h"

namespace sandtable {

/// Contact volumes, in metres, that fill the solid and leave its doorways and rooms free. They are
/// boxes, or polyhedra for simple slanted shells that are off the ground. Only those that would
/// stop somebody who walks at the height `ground` are obstacles.
SANDTABLE_API std::vector<Volume> fitVolumes(const Solid& solid, float ground);

} // namespace sandtable
