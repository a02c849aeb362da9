#pragma once

#include "model/formats/baked_character.h"
#include "model/formats/resolved_material.h"
#include "plugins/vat/package.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sandtable::vat {

template <int size> QJsonArray jsonOf(const glm::vec<size, float>& vector) {
    QJsonArray numbers;
    for (int axis = 0; axis < size; ++axis) {
        numbers << std::round(double{vector[axis]} * 1e5) / 1e5;
    }
    return numbers;
}

/// All that does not change in a battle: meshes, materials, and each kind's baked poses.
class VatAssets {
public:
    explicit VatAssets(Package& package) : m_package(package) {}

    /// Returns its place among the meshes. `dye` is how fully it takes a team's colour.
    int addMesh(const Mesh& mesh, const ResolvedMaterial& resolved, float dye = 0);

    /// Returns its entry for the manifest.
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
    std::map<qint64, QString> m_pictures; ///< By their cache keys.
};

} // namespace sandtable::vat
