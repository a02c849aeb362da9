#include "model/assets/stand_in.h"

#include "model/assets/mesh_edits.h"

#include <glm/gtc/matrix_transform.hpp>

#include <array>

namespace sandtable {
namespace {

void addBox(Mesh& mesh, glm::vec3 centre, glm::vec3 size) {
    constexpr std::array<std::array<float, 2>, 4> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
    const glm::mat3 axes(1);
    for (int axis = 0; axis < 3; ++axis) {
        for (const float side : {-1.0F, 1.0F}) {
            const glm::vec3 normal = axes[axis] * side;
            const glm::vec3 across = axes[(axis + 1) % 3];
            const glm::vec3 along = glm::cross(normal, across);
            const auto first = static_cast<std::uint32_t>(mesh.positions.size());
            for (const auto& [u, v] : corners) {
                mesh.positions.push_back(centre + (normal + across * u + along * v) * size / 2.0F);
                mesh.normals.push_back(normal);
            }
            for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3}) {
                mesh.indices.push_back(first + corner);
            }
        }
    }
}

Model makeStandIn() {
    Mesh body;
    addBox(body, {0, 0.4, 0}, {0.36, 0.8, 0.24});
    addBox(body, {0, 1.13, 0}, {0.56, 0.66, 0.3});
    addBox(body, {0, 1.65, 0}, {0.28, 0.3, 0.28});
    Mesh visor; // The visor shows which way the model faces.
    visor.material = 1;
    addBox(visor, {0, 1.67, 0.14}, {0.22, 0.09, 0.08});

    Model model;
    model.nodes = {{.name = "stand-in"}};
    model.materials = {{.name = "team", .color = {0.9, 0.9, 0.9, 1}},
                       {.name = "visor", .color = {0.03, 0.03, 0.04, 1}}};
    model.meshes = {body, visor};
    return model;
}

} // namespace

const ModelPtr& standInModel() {
    static const ModelPtr model = std::make_shared<const Model>(makeStandIn());
    return model;
}

const ModelPtr& placeholderBox() {
    static const ModelPtr box = [] {
        auto model = std::make_shared<Model>();
        model->nodes = {{{}, -1, glm::translate(glm::mat4(1), {0, 0.5, 0})}};
        model->materials = {{.name = {}, .color = {0.5, 0.15, 0.5, 1}}};
        model->meshes = {boxMesh(glm::vec3(1))};
        return model;
    }();
    return box;
}

} // namespace sandtable
