#pragma once

#include "model/animation/baked_skin.h"
#include "model/platform/export.h"

namespace sandtable {

/// Draws the model at the start of a clip, from the front and a little to one side, on a
/// transparent square of `side` pixels. It uses no OpenGL, so any thread may call it.
SANDTABLE_API QImage thumbnailOf(const BakedSkin& bakedSkin, const Clip& clip, const QColor& team,
                                 int side);

} // namespace sandtable
