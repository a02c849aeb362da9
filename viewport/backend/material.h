#pragma once

#include "viewport/backend/shader.h"

namespace Qt3DRender {
class QFilterKey;
class QMaterial;
} // namespace Qt3DRender

namespace sandtable::viewport {

/// Makes the key by which the frame graph selects a pass's batches.
Qt3DRender::QFilterKey* makeFilterKey(Pass pass, Quality quality);

/// Converts a value for a `QParameter`.
QVariant parameterValueOf(const UniformValue& value);

/// Makes a material that draws with the shader. Its uniforms are its own parameters.
Qt3DRender::QMaterial* makeMaterial(const Shader& shader);

} // namespace sandtable::viewport
