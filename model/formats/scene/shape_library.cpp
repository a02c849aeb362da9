#include "model/formats/scene/shape_library.h"

#include "model/animation/baked_skin.h"
#include "model/animation/posed_model.h"
#include "model/core/color.h"
#include "model/geometry/heading.h"

namespace sandtable {

int ShapeLibrary::findOrAdd(const Key& key, const std::function<RigidShape()>& make) {
    const auto [entry, isNew] = m_numbers.try_emplace(key, m_shapes.size());
    if (isNew) {
        m_shapes.push_back(make());
    }
    return entry->second;
}

RigidSurface ShapeLibrary::surfaceOf(const Model& model, Mesh mesh) {
    std::shared_ptr<const ResolvedMaterial>& material =
        m_materials[{&model, mesh.material, mesh.uvs.empty(), mesh.secondUvs.empty()}];
    if (!material) {
        material = std::make_shared<const ResolvedMaterial>(ResolvedMaterial::of(model, mesh));
    }
    return {std::move(mesh), material};
}

int ShapeLibrary::ofNode(const Model& model, int node) {
    return findOrAdd({&model, node, 1}, [&] {
        RigidShape shape{model.nodes[node].name, {}};
        for (const Mesh& mesh : model.meshes) {
            if (mesh.node == node) {
                shape.surfaces.push_back(surfaceOf(model, mesh));
            }
        }
        return shape;
    });
}

int ShapeLibrary::ofModel(const BakedSkin& skin, float scale, const QString& name) {
    const Model& model = *skin.model;
    return findOrAdd({&model, -1, scale}, [&] {
        const PosedModel rest = atRest(skin.model);
        const std::vector<glm::mat4> bones = skin.rig.skinMatrices(rest.nodes);
        RigidShape shape{name, {}};
        for (std::size_t index = 0; index < model.meshes.size(); ++index) {
            Mesh mesh = model.meshes[index];
            for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
                const glm::mat4 matrix =
                    skin.rig.influences[index][vertex].blend([&](int bone) { return bones[bone]; });
                const glm::vec3 normal = glm::mat3(matrix) * mesh.normals[vertex];
                mesh.positions[vertex] = scale * (matrix * glm::vec4(mesh.positions[vertex], 1));
                mesh.normals[vertex] =
                    normal == glm::vec3(0) ? glm::vec3(0, 1, 0) : glm::normalize(normal);
            }
            if (rest.meshes[index].isShown && mesh.isPartOf(model.usualOutfit)) {
                shape.surfaces.push_back(surfaceOf(model, std::move(mesh)));
            }
        }
        return shape;
    });
}

int ShapeLibrary::ofTracer(float length, bool glows) {
    return findOrAdd({nullptr, glows ? 1 : 0, length}, [&] {
        const float radius = glows ? 0.035F : 0.01F;
        Mesh mesh;
        for (const float degrees : {0.0F, 120.0F, 240.0F}) {
            mesh.normals.emplace_back(directionOf(degrees), 0);
            mesh.positions.push_back(mesh.normals.back() * radius);
        }
        mesh.normals.emplace_back(0, 0, -1);
        mesh.positions.emplace_back(0, 0, -length);
        mesh.indices = {0, 2, 1, 0, 1, 3, 1, 2, 3, 2, 0, 3};
        const glm::vec3 color =
            linearColor(glows ? glm::vec3(1, 0.93, 0.55) : glm::vec3(0.2, 0.15, 0.1));
        const Material material{.name = "tracer",
                                .color = {glows ? glm::vec3(0) : color, 1},
                                .emission = glows ? color : glm::vec3(0)};
        return RigidShape{
            "tracer",
            {{mesh, std::make_shared<const ResolvedMaterial>(ResolvedMaterial{material})}}};
    });
}

} // namespace sandtable
