#include "model/structures/solid_meshes.h"

#include "model/animation/pose.h"

#include <map>

namespace sandtable {

void addMesh(Solid& solid, const Mesh& mesh, const glm::mat4& matrix) {
    const glm::mat3 forNormals = glm::transpose(glm::inverse(glm::mat3(matrix)));
    const bool mirrors = glm::determinant(matrix) < 0;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        Triangle& triangle = solid.emplace_back(Triangle{{}, mesh.material});
        for (int corner = 0; corner < 3; ++corner) {
            const std::uint32_t vertex = mesh.indices[first + (mirrors ? 2 - corner : corner)];
            const glm::vec3 normal = forNormals * mesh.normals[vertex];
            triangle.corners[corner] = {
                matrix * glm::vec4(mesh.positions[vertex], 1),
                glm::length(normal) > 0 ? glm::normalize(normal) : glm::vec3(0, 1, 0),
                mesh.uvs.empty() ? glm::vec2(0) : mesh.uvs[vertex],
                mesh.colors.empty() ? glm::vec3(1) : mesh.colors[vertex],
                mesh.secondUvs.empty() ? glm::vec2(0) : mesh.secondUvs[vertex]};
        }
    }
}

Solid solidOf(const Model& model, const glm::mat4& matrix, std::optional<int> node) {
    const std::vector<glm::mat4> rest = restMatrices(model);
    Solid solid;
    for (const Mesh& mesh : model.meshes) {
        if (model.nodes[mesh.node].isShown && mesh.node == node.value_or(mesh.node)) {
            addMesh(solid, mesh, matrix * rest[mesh.node]);
        }
    }
    return solid;
}

std::vector<Mesh> meshesOf(const Solid& solid, int node) {
    std::map<int, Mesh> byMaterial;
    std::map<std::pair<int, VertexFloats>, std::uint32_t> numbers;
    for (const Triangle& triangle : solid) {
        Mesh& mesh = byMaterial[triangle.material];
        for (const Vertex& corner : triangle.corners) {
            const auto [number, isNew] =
                numbers.try_emplace({triangle.material, floatsOf(corner)}, mesh.positions.size());
            if (isNew) {
                mesh.positions.emplace_back(corner.position);
                mesh.normals.push_back(corner.normal);
                mesh.uvs.push_back(corner.uv);
                mesh.colors.push_back(corner.color);
                mesh.secondUvs.push_back(corner.lightmapUv);
            }
            mesh.indices.push_back(number->second);
        }
    }
    std::vector<Mesh> meshes;
    for (auto& [material, mesh] : byMaterial) {
        mesh.node = node;
        mesh.material = material;
        if (std::ranges::count(mesh.colors, glm::vec3(1)) == std::ssize(mesh.colors)) {
            mesh.colors.clear();
        }
        if (std::ranges::count(mesh.secondUvs, glm::vec2(0)) == std::ssize(mesh.secondUvs)) {
            mesh.secondUvs.clear();
        }
        meshes.push_back(std::move(mesh));
    }
    return meshes;
}

} // namespace sandtable
