#pragma once

#include "viewport/backend/texture_handle.h"

#include <QStringList>
#include <map>
#include <variant>
#include <vector>

namespace sandtable::viewport {

/// How well a picture is drawn. A shader is compiled once for each, with FINE defined as 0 or 1.
enum class Quality {
    Draft, ///< Lit per vertex, and drawn straight onto the surface.
    /// Lit per pixel, with shadows and ambient occlusion. It is drawn at twice the size and shrunk,
    /// which unlike multisampling costs nothing while it is off.
    Fine,
};

/// The render passes, in the order in which they are drawn. Only the first three write depth.
enum class Pass {
    NearShadows,
    FarShadows,
    Opaque,
    Occlusion,      ///< Measures ambient occlusion from the depths, into a texture of its own.
    OcclusionBlend, ///< Darkens the picture by that texture.
    Sky,            ///< Drawn after opaque surfaces, so that it costs nothing where hidden.
    Marks,          ///< Blended onto the ground.
    Decals,         ///< Blended over the marks.
    Water,
    Transparent, ///< Blended surfaces, wireframes and glows of models, from the farthest batch.
    LinesAndParticles, ///< Blended over the transparent surfaces.
    Markers,           ///< Dots and text, blended over everything else.
    Resolve, ///< Shrinks the supersampled picture onto the output, and blurs what is out of focus.
    FrameGuide, ///< Darkens the window outside the film's frame.
};

/// Whether the pass draws one quad over the whole picture. Its vertex shader is screen.vert.
inline bool coversPicture(Pass pass) {
    return pass == Pass::Occlusion || pass == Pass::OcclusionBlend || pass == Pass::Resolve;
}

/// The shadow maps that an opaque batch is drawn into, by its shader with CASTING defined as 1.
enum class ShadowCasting { None, Near, NearAndFar };

/// A list is an array of vec4, whose name ends in "[0]".
using UniformValue = std::variant<float, glm::vec4, std::vector<glm::vec4>, TextureHandle>;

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
    ShadowCasting shadows = ShadowCasting::None;

    /// Returns the whole source of the stage ".vert" or ".frag" for a pass.
    [[nodiscard]] QByteArray sourceOf(const char* stage, Pass drawnIn, Quality quality) const;
};

} // namespace sandtable::viewport
