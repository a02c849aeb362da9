#include "plugins/assimp/material_reader.h"

#include "model/core/files.h"
#include "model/core/text.h"
#include "plugins/assimp/conversions.h"

#include <assimp/scene.h>

#include <QDir>
#include <QFileInfo>
#include <QUrl>
#include <map>
#include <span>

namespace sandtable::assimp {
namespace {

/// Exporters often write a path from the artist's machine, so the model's own folder is tried too.
QString locateTexture(const QString& reference, const QString& modelPath) {
    const QDir folder = QFileInfo(modelPath).dir();
    const QString written = QString(reference).replace('\\', '/');
    for (const QString& candidate :
         {written, QUrl::fromPercentEncoding(written.toUtf8()), QFileInfo(written).fileName()}) {
        if (folder.exists(candidate)) {
            return folder.filePath(candidate);
        }
    }
    return folder.filePath(written);
}

Result<QImage> readTexture(const aiScene& scene, const aiString& reference, const QString& path) {
    const aiTexture* embedded = scene.GetEmbeddedTexture(reference.C_Str());
    if (!embedded) {
        return readImage(locateTexture(convert(reference), path));
    }
    const auto* data = reinterpret_cast<const uchar*>(embedded->pcData);
    const auto width = static_cast<int>(embedded->mWidth);
    if (embedded->mHeight > 0) {
        return QImage(data, width, static_cast<int>(embedded->mHeight), QImage::Format_ARGB32)
            .copy();
    }
    return decodeImage(QByteArray(reinterpret_cast<const char*>(data), width), path);
}

glm::vec4 colorOf(const aiMaterial& material) {
    aiColor4D color(1, 1, 1, 1);
    if (material.Get(AI_MATKEY_BASE_COLOR, color) != aiReturn_SUCCESS) {
        material.Get(AI_MATKEY_COLOR_DIFFUSE, color);
    }
    return glm::clamp(glm::vec4(color.r, color.g, color.b, 1), 0.0F, 1.0F);
}

} // namespace

void readMaterials(const aiScene& scene, const QString& path, Model& model, Diagnostics& warnings) {
    std::map<QString, std::optional<int>> textures;
    const auto textureFor = [&](const aiString& reference) {
        const auto [entry, isNew] = textures.try_emplace(convert(reference));
        if (!isNew) {
            return entry->second;
        }
        if (const Result<QImage> image = readTexture(scene, reference, path)) {
            entry->second = static_cast<int>(model.textures.size());
            model.textures.push_back(*image);
        } else {
            warnings.push_back({.severity = Severity::Warning,
                                .message = Text::tr("the texture \"%1\" is left out: %2")
                                               .arg(convert(reference), image.error().message),
                                .file = path});
        }
        return entry->second;
    };

    for (const aiMaterial* source : std::span(scene.mMaterials, scene.mNumMaterials)) {
        Material material{convert(source->GetName()), colorOf(*source)};
        if (aiString reference;
            source->GetTexture(aiTextureType_BASE_COLOR, 0, &reference) == aiReturn_SUCCESS ||
            source->GetTexture(aiTextureType_DIFFUSE, 0, &reference) == aiReturn_SUCCESS) {
            material.texture = textureFor(reference);
        }
        model.materials.push_back(material);
    }
    if (model.materials.empty()) {
        model.materials.emplace_back();
    }
}

} // namespace sandtable::assimp
