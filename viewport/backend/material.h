#pragma once

#include "viewport/backend/shader.h"

namespace Qt3DRender {
class QFilterKey;
class QMaterial;
} // namespace Qt3DRender

namespace sandtable::viewport {

/// Makes the key by which the frame graph selects the materials of a pass.
Qt3DRender::QFilterKey* makeFilterKey(Pass pass);

/// Makes an OpenGL 3.3 material with the depth test and blending that the shader's pass calls for.
Qt3DRender::QMaterial* makeMaterial(const Shader& shader);

} // namespace sandtable::viewport
