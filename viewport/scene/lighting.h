#pragma once

#include "viewport/backend/render_engine.h"
#include "viewport/scene_content.h"

namespace sandtable::viewport {

/// Gives the engine the content's daylight, local lights and shadow areas. They depend only on the
/// frame and the camera, so that a frame looks the same in whatever range it is rendered.
void applyLighting(const SceneContent& content, const OrbitCamera& camera, Quality quality,
                   RenderEngine& engine);

} // namespace sandtable::viewport
