#pragma once

#include "viewport/backend/texture_handle.h"

#include <QStringList>
#include <map>
#include <variant>

namespace sandtable::viewport {

/// The render passes, in the order in which they are drawn. Only the first writes depth.
enum class Pass {
    Opaque,
    Sky,               ///< Drawn after opaque surfaces, so that it costs nothing where hidden.
    Decals,            ///< Blended onto the ground.
    Transparent,       ///< Blended surfaces, wireframes and glows of models. They are not sorted.
    LinesAndParticles, ///< Blended over the transparent surfaces.
    Markers,           ///< Dots and text, blended over everything else.
    Resolve,           ///< Shrinks the supersampled picture onto the window.
};

using UniformValue = std::variant<float, TextureHandle>;

/// The values of a shader's uniforms, by their names in the shader.
using Uniforms = std::map<QString, UniformValue>;

/// A shader program, with the values and the render state that it is drawn with.
struct Shader {
    QString name; ///< The base name of the .vert and .frag files in resources/shaders.
    Pass pass = Pass::Opaque;
    Uniforms uniforms{};
    QStringList defines{};      ///< Preprocessor definitions, each as "NAME value".
    bool setsPointSize = false; ///< Whether the vertex shader writes gl_PointSize.
    bool subtracts = false;     ///< Whether blending subtracts its colour instead of adding it.
};

} // namespace sandtable::viewport
