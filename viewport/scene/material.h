#pragma once

#include <QStringList>
#include <QVariantMap>

namespace Qt3DRender {
class QMaterial;
}

namespace sandtable::viewport {

/// The stages of a picture, in the order in which they are drawn.
enum class Pass {
    Solid,
    Sky,          ///< Behind everything, so that it costs nothing where it is hidden.
    Marks,        ///< Blended onto the ground.
    Glass,        ///< Blended surfaces of units, in no order.
    LineRenderer, ///< Blended over those.
    Markers,
    Resolve, ///< Shrinks an oversized picture onto the window.
};

/// The name of the filter key that gives a material's pass.
constexpr const char* passKey = "pass";

struct Shader {
    QString name; ///< Of the .vert and .frag files in the resources.
    Pass pass = Pass::Solid;
    QVariantMap uniforms{}; ///< A texture without a parent comes to belong to the material.
    QStringList defines{};
    bool sizesPoints = false;
    bool subtracts = false; ///< Where its pass blends, it takes its colour from what is there.
};

/// An OpenGL 3.3 material with the depth test and blending that the shader's pass calls for.
Qt3DRender::QMaterial* makeMaterial(const Shader& shader);

} // namespace sandtable::viewport
