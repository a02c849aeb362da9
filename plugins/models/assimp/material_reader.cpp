#include "plugins/models/assimp/material_reader.h"

#include "model/assets/textures.h"
#include "model/core/images.h"
#include "model/geometry/trigonometry.h"
#include "plugins/models/assimp/conversions.h"

#include <assimp/scene.h>

#include <QFileInfo>
#include <map>
#include <span>

namespace sandtable::models {
namespace {

Result<QImage> embeddedImage(const aiTexture& texture) {
    const auto* data = reinterpret_cast<const uchar*>(texture.pcData);
    const auto width = static_cast<int>(texture.mWidth);
    if (texture.mHeight > 0) {
        return QImage(data, width, static_cast<int>(texture.mHeight), QImage::Format_ARGB32).copy();
    }
    return decodeImage(QByteArray(reinterpret_cast<const char*>(data), width), {});
}

template <class T>
T valueOf(const aiMaterial& material, T otherwise, const char* key, unsigned type, unsigned index) {
    material.Get(key, type, index, otherwise);
    return otherwise;
}

glm::vec4 clamped(const aiColor4D& color) {
    const glm::vec4 channels(color.r, color.g, color.b, color.a);
    return glm::any(glm::isnan(channels)) ? glm::vec4(1) : glm::clamp(channels, 0.0F, 1.0F);
}

bool hasTransparentPixels(const QImage& image) {
    const QImage alpha =
        image.hasAlphaChannel() ? image.convertedTo(QImage::Format_Alpha8) : QImage();
    for (int y = 0; y < alpha.height(); ++y) {
        if (std::ranges::min(std::span(alpha.constScanLine(y), alpha.width())) < 128) {
            return true;
        }
    }
    return false;
}

/// Returns the matrix that applies a texture transform to Assimp's UVs, whose V points up, and
/// converts them to ours.
glm::mat3x2 uvMatrix(const aiUVTransform& transform) {
    const glm::mat3 flip(1, 0, 0, 0, -1, 0, 0, 1, 1);
    const glm::vec2 scale(transform.mScaling.x, transform.mScaling.y);
    const double degrees = glm::degrees(double{transform.mRotation});
    const glm::vec2 across(cosine(degrees), -sine(degrees));
    return flip * glm::mat3(scale.x * across.x, -scale.x * across.y, 0, scale.y * across.y,
                            scale.y * across.x, 0, transform.mTranslation.x,
                            transform.mTranslation.y, 1);
}

class MaterialReader {
public:
    explicit MaterialReader(const Source& source)
        : m_source(source), m_model(source.reading.model) {}

    Material read(const aiMaterial& from) {
        const aiColor4D white(1, 1, 1, 1);
        Material material{convert(from.GetName())};
        material.color = clamped(
            valueOf(from, valueOf(from, white, AI_MATKEY_COLOR_DIFFUSE), AI_MATKEY_BASE_COLOR));
        material.texture = textureOf(from, {aiTextureType_BASE_COLOR, aiTextureType_DIFFUSE});
        material.normalMap = textureOf(from, {aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA});
        material.emissionMap =
            textureOf(from, {aiTextureType_EMISSIVE, aiTextureType_EMISSION_COLOR});
        material.emission = clamped(valueOf(from, aiColor4D(0), AI_MATKEY_COLOR_EMISSIVE));
        applyLegacyConventions(from, material);
        return material;
    }

    [[nodiscard]] static UvMapping mappingOf(const aiMaterial& from) {
        for (const aiTextureType type : {aiTextureType_BASE_COLOR, aiTextureType_DIFFUSE,
                                         aiTextureType_NORMALS, aiTextureType_EMISSIVE}) {
            if (from.GetTextureCount(type) > 0) {
                return {static_cast<unsigned>(valueOf(from, 0, AI_MATKEY_UVWSRC(type, 0))),
                        uvMatrix(valueOf(from, aiUVTransform(), AI_MATKEY_UVTRANSFORM(type, 0)))};
            }
        }
        return {0, uvMatrix({})};
    }

private:
    /// Applies the conventions of the older formats: a map replaces its colour instead of
    /// multiplying it, and the blending mode must be inferred from the alpha values.
    void applyLegacyConventions(const aiMaterial& from, Material& material) const {
        const auto imageOf = [this](std::optional<int> map) {
            return map ? m_model.textures[*map].image : QImage();
        };
        if (!imageOf(material.texture).isNull()) {
            material.color = glm::vec4(1);
        }
        if (!imageOf(material.emissionMap).isNull()) {
            material.emission = glm::vec3(1);
        }
        // Exporters disagree on whether 0 means transparent or opaque, so a wholly transparent
        // material is taken as opaque.
        const float opacity = valueOf(from, 1.0F, AI_MATKEY_OPACITY);
        material.color.a = opacity > 0 && opacity < 1 ? opacity : 1;
        material.blending = material.color.a < 1                              ? Blending::Blend
                            : hasTransparentPixels(imageOf(material.texture)) ? Blending::Cutout
                                                                              : Blending::Opaque;
    }

    std::optional<int> textureOf(const aiMaterial& from,
                                 std::initializer_list<aiTextureType> types) {
        for (const aiTextureType type : types) {
            if (aiString reference; from.GetTexture(type, 0, &reference) == aiReturn_SUCCESS) {
                const auto [entry, isNew] = m_textures.try_emplace(
                    convert(reference), static_cast<int>(m_model.textures.size()));
                if (isNew) {
                    m_model.textures.push_back(readTexture(reference));
                }
                return entry->second;
            }
        }
        return std::nullopt;
    }

    Texture readTexture(const aiString& reference) {
        const aiTexture* embedded = m_source.scene.GetEmbeddedTexture(reference.C_Str());
        const QString path = embedded ? convert(reference)
                                      : locateTexture(convert(reference), m_source.reading.path);
        m_source.reading.sideFiles += embedded ? QStringList() : QStringList(path);
        const Result<QImage> image = embedded ? embeddedImage(*embedded) : readImage(path);
        if (!image) {
            m_source.reading.warnings.push_back(
                textureWarning(convert(reference), image.error(), m_source.reading.path));
        }
        return {QFileInfo(path).fileName(), image.value_or(QImage())};
    }

    const Source& m_source;
    Model& m_model;
    std::map<QString, int> m_textures;
};

} // namespace

std::vector<UvMapping> readMaterials(const Source& source) {
    Model& model = source.reading.model;
    MaterialReader reader(source);
    std::vector<UvMapping> mappings;
    for (const aiMaterial* each : std::span(source.scene.mMaterials, source.scene.mNumMaterials)) {
        model.materials.push_back(reader.read(*each));
        mappings.push_back(MaterialReader::mappingOf(*each));
    }
    if (model.materials.empty()) {
        model.materials.emplace_back();
        mappings.emplace_back();
    }
    return mappings;
}

} // namespace sandtable::models
