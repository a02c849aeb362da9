#pragma once

#include "model/animation/baked_skin.h"

namespace sandtable {

/// The figure seen from the front and a little aside, at the start of a clip, on a clear ground.
/// It is drawn without OpenGL, so any thread may call this.
QImage thumbnailOf(const BakedSkin& bakedSkin, const Clip& clip, const QColor& team, int side);

} // namespace sandtable
