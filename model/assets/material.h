#pragma once

#include "model/assets/blending.h"
#include "model/platform/export.h"

#include <glm/glm.hpp>

#include <QImage>
#include <QString>
#include <array>
#include <map>
#include <optional>

// The materials and textures of the neutral 3D model.
namespace sandtable {

/// How the pixels of a texture's file are to be interpreted.
struct TextureCoding {
    enum class Kind {
        Plain,
        GreenDown, ///< A normal map with green towards the image's bottom.
        Heights,   ///< A height map, from which a normal map is computed.
    };
    Kind kind = Kind::Plain;
    /// For a height map, the slope of a difference of 1 between neighbouring pixels.
    float slope = 0;
};

/// How a texture is filtered, and what lies beyond its edges. The numbers are OpenGL's and glTF's.
struct Sampler {
    enum class Wrap { Repeat = 10497, Clamp = 33071, Mirror = 33648 };
    enum class Filter {
        Nearest = 9728,
        Linear = 9729,
        NearestMipmapNearest = 9984,
        LinearMipmapNearest = 9985,
        NearestMipmapLinear = 9986,
        LinearMipmapLinear = 9987,
    };

    Wrap wrapU = Wrap::Repeat;
    Wrap wrapV = Wrap::Repeat;
    Filter magnification = Filter::Linear;
    Filter minification = Filter::LinearMipmapLinear;

    // clang-tidy 14 takes the 0 in the generated comparison for a pointer.
    // NOLINTNEXTLINE(modernize-use-nullptr)
    auto operator<=>(const Sampler&) const = default;
};

/// An image, and the way in which a material maps it onto a mesh.
struct SANDTABLE_API Texture {
    QString name; ///< The file's name, without the folder.
    QImage image; ///< Already decoded according to `coding`. Null if the file could not be read.
    TextureCoding coding{};
    Sampler sampler{};
    bool usesSecondUvs = false; ///< Whether `Mesh::secondUvs` map it, instead of `Mesh::uvs`.
    /// A compressed KTX2 file that only exports can use. `image` is its fallback, if it has one.
    QByteArray ktx2{};

    /// Returns the pixel nearest to a texture coordinate. The image must not be null.
    [[nodiscard]] QColor colorAt(glm::vec2 uv) const;
};

/// The look of a surface. Its maps are indices in `Model::textures`.
struct Material {
    QString name;
    glm::vec4 color{1};             ///< Linear; multiplies the texture and the vertex colours.
    std::optional<int> texture{};   ///< sRGB.
    std::optional<int> normalMap{}; ///< In tangent space, with green towards the image's top.
    glm::vec3 emission{0};          ///< Linear; multiplies `emissionMap`.
    std::optional<int> emissionMap{};
    Blending blending = Blending::Opaque;
    float cutoff = 0.5F;
    bool isLit = true;
    /// Whether the material takes the team's colour. If unset, its name decides.
    std::optional<bool> isMarkedForTeam{};
    std::map<QString, int> skins{}; ///< Alternatives to `texture`, by the name of the skin.

    // The members below have glTF's meanings. Exports keep them, and the viewport shows the first
    // three.
    float metalness = 0;
    float roughness = 1;
    std::optional<int> metalRoughnessMap{}; ///< Roughness in green, and metalness in blue.
    std::optional<int> occlusionMap{};
    float occlusionStrength = 1;
    float normalScale = 1;
    float emissionStrength = 1;
    bool isDoubleSided = true;

    [[nodiscard]] bool isTranslucent() const { return blending >= Blending::Blend; }
    [[nodiscard]] bool takesTeamColor() const {
        return isMarkedForTeam.value_or(name.contains("team", Qt::CaseInsensitive));
    }
};

using MaterialMap = std::optional<int> Material::*;

constexpr std::array<MaterialMap, 5> materialMaps{
    &Material::texture, &Material::normalMap, &Material::emissionMap, &Material::metalRoughnessMap,
    &Material::occlusionMap};

} // namespace sandtable
