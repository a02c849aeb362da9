#pragma once

#include "model/assets/figure.h"

namespace sandtable {

/// The figure seen from the front and a little aside, at the start of a clip, on a clear ground.
/// It is drawn without OpenGL, so any thread may call this.
QImage thumbnailOf(const Figure& figure, const Clip& clip, const QColor& team, int side);

} // namespace sandtable
