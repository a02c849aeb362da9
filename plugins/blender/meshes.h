#pragma once

#include "model/animation/baked_skin.h"
#include "model/formats/scene/shape_library.h"
#include "plugins/blender/package.h"

#include <QJsonObject>

namespace sandtable::blender {

/// Writes Blender's meshes, each of which joins several of ours, and their materials and textures.
class Meshes {
public:
    /// One of our meshes, with the number of its material.
    struct Part {
        const Mesh* mesh;
        int material;
    };

    explicit Meshes(Package& package) : m_package(package) {}

    /// These three return the number of what they add. A material is added only once.
    int add(const QString& name, std::span<const Part> parts);
    int add(const RigidShape& shape);
    int materialOf(const BakedSkin& skin, const Mesh& mesh);

    /// Lists the meshes and the materials in the manifest.
    void finish(QJsonObject& manifest) const;

private:
    int addMaterial(const ResolvedMaterial& resolved, float dye);
    QString pathOf(const QImage& image);

    Package& m_package;
    QJsonArray m_meshes;
    QJsonArray m_materials;
    std::map<QByteArray, int> m_materialNumbers; ///< By JSON text.
    std::map<qint64, QString> m_texturePaths;    ///< By QImage::cacheKey.
};

} // namespace sandtable::blender
