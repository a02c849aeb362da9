#pragma once

#include "model/formats/baked_character.h"
#include "model/formats/crowd_bake.h"
#include "model/formats/resolved_material.h"
#include "model/formats/scene/scene_json.h"
#include "plugins/vat/package.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sandtable::vat {

/// Writes the data that does not change during a battle: meshes, materials, and the baked poses of
/// each kind of unit.
class VatAssets {
public:
    explicit VatAssets(Package& package) : m_package(package) {}

    /// Adds a mesh and returns its index. `dye` is how strongly it takes a team's colour.
    int addMesh(const Mesh& mesh, const ResolvedMaterial& resolved, float dye = 0);

    /// Adds a kind's meshes and pose textures, and returns its entry for the manifest.
    QJsonObject addKind(const CrowdBake::Kind& kind, std::size_t number);

    /// Writes the meshes' file, and lists them and their materials in the manifest.
    void finish(QJsonObject& manifest);

private:
    int addMaterial(const ResolvedMaterial& resolved, float dye);
    QJsonObject addPoses(const Morph& texels, std::size_t kind);

    Package& m_package;
    QByteArray m_arrays;
    QJsonArray m_meshes;
    QJsonArray m_materials;
    std::map<qint64, QString> m_texturePaths; ///< By QImage::cacheKey.
};

} // namespace sandtable::vat
