#pragma once

#include "model/prepare/asset_cache.h"
#include "model/terrain/terrain.h"

namespace sandtable {

/// The terrain's surface, with its sculpt and its no-go areas. A file that cannot be read is a
/// problem, and counts as flat.
Heightfield groundOf(const Terrain& terrain, AssetCache& assets, FileVersions& files,
                     Diagnostics& problems);

/// The picture in the field `texture` of the terrain or of a layer. Null if it has none, or if the
/// file cannot be read.
ImagePtr textureOf(const Record& record, const FilePath& file, AssetCache& assets,
                   FileVersions& files, Diagnostics& problems);

} // namespace sandtable
