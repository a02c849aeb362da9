#pragma once

#include "model/core/result.h"

#include <QSurfaceFormat>

namespace sandtable::viewport {

/// Chooses Qt3D's renderer and the surface format. Call it before creating the QGuiApplication.
void prepareOpenGl();

/// What the viewport needs to know about the OpenGL driver.
struct GraphicsDriver {
    bool isSoftware = false;
    int largestTexture = 0; ///< Pixels on a side.
};

/// Queries the OpenGL driver. Fails, saying what to install, if OpenGL 3.3 is not available.
Result<GraphicsDriver> findGraphicsDriver();

} // namespace sandtable::viewport
