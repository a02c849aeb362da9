#pragma once

#include "model/platform/export.h"

#include <QImage>

namespace sandtable {

/// Returns the tiling noise that gives the ground its grain. Red is fine, green is coarser, blue is
/// `patchNoise`, and alpha has the facets of rock.
SANDTABLE_API const QImage& groundNoise();

} // namespace sandtable
