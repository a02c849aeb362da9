#pragma once

#include "model/core/result.h"
#include "model/terrain/heightmap.h"
#include "model/terrain/terrain.h"

namespace sandtable {

/// Reads rows of samples that have no header. If they look like noise, or do not fill their rows,
/// the warning or the error offers the layout in which they are smooth.
Result<Heightmap> readRawHeightmap(const QByteArray& bytes, RawSample sample, RawLayout layout);

} // namespace sandtable
