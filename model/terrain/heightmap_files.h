#pragma once

#include "model/core/result.h"
#include "model/platform/export.h"
#include "model/terrain/heightmap.h"
#include "model/terrain/terrain.h"

namespace sandtable {

/// Reads a heightmap at the precision of its file: an image of any depth, EXR, or RAW. The layout
/// matters for RAW alone.
SANDTABLE_API Result<Heightmap> readHeightmap(const QString& path, RawLayout layout = {});

} // namespace sandtable
