#pragma once

#include "viewport/scene/batch.h"

namespace Qt3DCore {
class QNode;
}

namespace sandtable {

/// An OpenGL 3.3 material with the depth test and blending that the shader's pass calls for.
Qt3DRender::QMaterial* makeMaterial(const Shader& shader, Qt3DCore::QNode* parent);

} // namespace sandtable
