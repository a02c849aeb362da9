#pragma once

#include "model/core/result.h"
#include "model/terrain/heightmap.h"

namespace sandtable {

/// Reads the first channel of a TIFF file of 16 bits or more, which Qt cannot do for floating-point
/// or signed samples. Returns none for any other file.
std::optional<Result<Heightmap>> readDeepTiff(const QByteArray& bytes);

} // namespace sandtable
