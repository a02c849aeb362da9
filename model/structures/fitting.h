#pragma once

#include "model/platform/export.h"
#include "model/structures/volume.h"

namespace sandtable {

/// The most volumes that the parts of real buildings have, holes included.
constexpr std::size_t mostVolumesOfPart = 14;

/// Returns contact volumes, in metres, that fill the solid and leave its doorways and rooms free.
/// They are boxes, or polyhedra for simple slanted shells that are off the ground. Only the volumes
/// that would stop somebody walking at the height `ground` are marked as obstacles. If more than
/// `most` would be needed, neighbours are merged.
SANDTABLE_API std::vector<Volume> fitVolumes(const Solid& solid, float ground,
                                             std::size_t most = mostVolumesOfPart);

/// Returns a contact volume that fills the box. `number` ends its name.
Volume boxVolume(const Bounds& box, float ground, std::size_t number);

} // namespace sandtable
