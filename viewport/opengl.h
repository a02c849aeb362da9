#pragma once

#include "model/core/result.h"

#include <QSurfaceFormat>

namespace sandtable::viewport {

/// Chooses Qt3D's renderer and the surface format. Call it before the application is made.
void prepareOpenGl();

struct GraphicsDriver {
    bool isSoftware = false;
    int largestTexture = 0; ///< Pixels on a side.
};

/// Fails, saying what to install, when OpenGL 3.3 is not to be had.
Result<GraphicsDriver> findGraphicsDriver();

} // namespace sandtable::viewport
