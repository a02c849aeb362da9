#include "plugins/blender/meshes.h"

#include "model/formats/scene/scene_json.h"

#include <QJsonDocument>

namespace sandtable::blender {

QString Meshes::pathOf(const QImage& image) {
    QString& path = m_texturePaths[image.cacheKey()];
    if (path.isEmpty()) {
        path = QString("data/texture%1.png").arg(m_texturePaths.size());
        m_package.stream(path).write(pngOf(image));
    }
    return path;
}

int Meshes::addMaterial(const ResolvedMaterial& resolved, float dye) {
    const Material& material = resolved.material;
    QJsonObject entry{
        {"name", material.name},
        {"color", jsonOf(material.color)},
        {"emission", jsonOf(material.emission * material.emissionStrength)},
        {"roughness", material.roughness},
        {"metalness", material.metalness},
        {"isLit", material.isLit},
        {"isBlended", material.isTranslucent()},
        {"cutoff", material.blending == Blending::Cutout ? material.cutoff : 0},
        {"isNearest", resolved.textures[0].sampler.magnification == Sampler::Filter::Nearest},
        {"isClamped", resolved.textures[0].sampler.wrapU == Sampler::Wrap::Clamp},
        {"dye", dye}};
    for (const auto& [key, image] : {std::pair("texture", &resolved.image),
                                     {"normalMap", &resolved.normalMap},
                                     {"emissionMap", &resolved.emissionMap},
                                     {"metalRoughnessMap", &resolved.textures[3].image}}) {
        if (!image->isNull()) {
            entry[key] = pathOf(*image);
        }
    }
    const auto [known, isNew] =
        m_materialNumbers.try_emplace(QJsonDocument(entry).toJson(), m_materials.size());
    if (isNew) {
        m_materials << entry;
    }
    return known->second;
}

int Meshes::materialOf(const BakedSkin& skin, const Mesh& mesh) {
    return addMaterial(ResolvedMaterial::of(*skin.model, mesh), skin.dyes[mesh.material]);
}

int Meshes::add(const QString& name, std::span<const Part> parts) {
    Mesh joined;
    std::vector<std::int32_t> materialOfFace;
    QJsonArray materials;
    for (const auto& [mesh, material] : parts) {
        const auto first = static_cast<std::uint32_t>(joined.positions.size());
        // Blender takes a face that has a corner twice for corrupt.
        for (std::size_t corner = 0; corner < mesh->indices.size(); corner += 3) {
            const glm::uvec3 face(mesh->indices[corner], mesh->indices[corner + 1],
                                  mesh->indices[corner + 2]);
            if (face.x != face.y && face.y != face.z && face.z != face.x) {
                joined.indices.insert(joined.indices.end(),
                                      {first + face.x, first + face.y, first + face.z});
                materialOfFace.push_back(static_cast<std::int32_t>(materials.size()));
            }
        }
        materials << material;
        std::ranges::copy(mesh->positions, std::back_inserter(joined.positions));
        if (!mesh->uvs.empty()) {
            joined.uvs.resize(first, glm::vec2(0));
            std::ranges::copy(mesh->uvs, std::back_inserter(joined.uvs));
        }
        if (!mesh->colors.empty()) {
            joined.colors.resize(first, glm::vec3(1));
            std::ranges::copy(mesh->colors, std::back_inserter(joined.colors));
        }
    }
    joined.uvs.resize(joined.uvs.empty() ? 0 : joined.positions.size(), glm::vec2(0));
    joined.colors.resize(joined.colors.empty() ? 0 : joined.positions.size(), glm::vec3(1));
    m_meshes << QJsonObject{{"name", name},
                            {"positions", m_package.addArray(joined.positions)},
                            {"uvs", m_package.addArray(joined.uvs)},
                            {"colors", m_package.addArray(joined.colors)},
                            {"indices", m_package.addArray(joined.indices)},
                            {"materialOfFace", m_package.addArray(materialOfFace)},
                            {"materials", materials}};
    return static_cast<int>(m_meshes.size()) - 1;
}

int Meshes::add(const RigidShape& shape) {
    std::vector<Part> parts;
    std::vector<glm::vec3> normals;
    for (const RigidSurface& surface : shape.surfaces) {
        parts.push_back({&surface.mesh, addMaterial(*surface.material, 0)});
        std::ranges::copy(surface.mesh.normals, std::back_inserter(normals));
    }
    const int number = add(shape.name, parts);
    QJsonObject entry = m_meshes[number].toObject();
    entry["normals"] = m_package.addArray(normals);
    m_meshes[number] = entry;
    return number;
}

void Meshes::finish(QJsonObject& manifest) const {
    manifest["meshes"] = m_meshes;
    manifest["materials"] = m_materials;
}

} // namespace sandtable::blender
