#include "model/assets/mesh_edits.h"

#include "model/core/union_find.h"
#include "model/geometry/bounds.h"

#include <map>

namespace sandtable {
namespace {

/// Calls `visit` with each per-vertex array of the mesh `to` and the same array of `from`.
template <class Visit> void forEachArray(Mesh& to, const Mesh& from, Visit visit) {
    visit(to.positions, from.positions);
    visit(to.normals, from.normals);
    visit(to.uvs, from.uvs);
    visit(to.secondUvs, from.secondUvs);
    visit(to.colors, from.colors);
    visit(to.influences, from.influences);
}

/// Returns a mesh of some triangles of `whole`, each given by its offset in `Mesh::indices`.
Mesh extract(const Mesh& whole, const std::vector<std::size_t>& triangles) {
    Mesh part;
    part.node = whole.node;
    part.material = whole.material;
    part.joints = whole.joints;
    part.kitOptions = whole.kitOptions;
    std::map<std::uint32_t, std::uint32_t> numbers;
    for (std::size_t corner = 0; corner < 3 * triangles.size(); ++corner) {
        const std::uint32_t vertex = whole.indices[triangles[corner / 3] + corner % 3];
        const auto [number, isNew] = numbers.try_emplace(vertex, numbers.size());
        part.indices.push_back(number->second);
        if (isNew) {
            forEachArray(part, whole, [vertex](auto& to, const auto& from) {
                if (!from.empty()) {
                    to.push_back(from[vertex]);
                }
            });
        }
    }
    return part;
}

} // namespace

Mesh boxMesh(glm::vec3 size) {
    Mesh box;
    for (const glm::vec3 side : Bounds{glm::vec3(-0.5F), glm::vec3(0.5F)}.corners()) {
        box.positions.push_back(side * size);
        box.normals.push_back(glm::normalize(side));
    }
    box.indices = {0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4,
                   2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5};
    return box;
}

void transformMesh(Mesh& mesh, const glm::mat4& matrix) {
    const glm::mat3 linear(matrix);
    const glm::mat3 forNormals = glm::transpose(glm::inverse(linear));
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        const glm::vec3 normal = glm::normalize(forNormals * mesh.normals[vertex]);
        mesh.positions[vertex] = matrix * glm::vec4(mesh.positions[vertex], 1);
        mesh.normals[vertex] = std::isfinite(normal.x) ? normal : mesh.normals[vertex];
    }
    for (Morph& morph : mesh.morphs) {
        std::ranges::for_each(morph.positions, [&](glm::vec3& each) { each = linear * each; });
        std::ranges::for_each(morph.normals, [&](glm::vec3& each) { each = forNormals * each; });
    }
    for (std::size_t first = 0; glm::determinant(linear) < 0 && first < mesh.indices.size();
         first += 3) {
        std::swap(mesh.indices[first], mesh.indices[first + 2]);
    }
}

void splitMeshes(Model& model, const std::function<std::uint64_t(const Mesh&, std::size_t)>& keyOf,
                 const std::function<void(Mesh&, std::uint64_t)>& finish) {
    std::vector<Mesh> meshes;
    for (const Mesh& mesh : model.meshes) {
        std::map<std::uint64_t, std::vector<std::size_t>> triangles;
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            triangles[keyOf(mesh, first)].push_back(first);
        }
        if (triangles.size() == 1 || (mesh.deforms() && !triangles.empty())) {
            const auto most = std::ranges::max_element(
                triangles, {}, [](const auto& entry) { return entry.second.size(); });
            finish(meshes.emplace_back(mesh), most->first);
            continue;
        }
        for (const auto& [key, own] : triangles) {
            finish(meshes.emplace_back(extract(mesh, own)), key);
        }
    }
    model.meshes = std::move(meshes);
}

int duplicateMaterial(Model& model, int material) {
    const auto copy = static_cast<int>(model.materials.size());
    model.materials.push_back(Material(model.materials[material]));
    for (Clip& clip : model.clips) {
        const auto own = std::ranges::find(clip.materials, material, &MaterialMotion::material);
        if (own != clip.materials.end()) {
            clip.materials.emplace_back(MaterialMotion(*own)).material = copy;
        }
    }
    return copy;
}

bool tryAppendMesh(Mesh& mesh, const Mesh& other) {
    bool isAlike = mesh.node == other.node && mesh.material == other.material && isRigid(mesh);
    forEachArray(mesh, other,
                 [&](const auto& to, const auto& from) { isAlike &= to.empty() == from.empty(); });
    if (!isAlike) {
        return false;
    }
    for (const std::uint32_t vertex : other.indices) {
        mesh.indices.push_back(static_cast<std::uint32_t>(mesh.positions.size()) + vertex);
    }
    forEachArray(mesh, other,
                 [](auto& to, const auto& from) { to.insert(to.end(), from.begin(), from.end()); });
    mesh.sourceVertices.clear();
    return true;
}

std::vector<std::vector<Mesh>> loosePiecesOf(const std::vector<Mesh>& meshes) {
    std::map<std::array<float, 3>, int> points;
    UnionFind joined;
    const auto pointAt = [&](const Mesh& mesh, std::size_t corner) {
        const glm::vec3 at = mesh.positions[mesh.indices[corner]];
        return points.try_emplace({at.x, at.y, at.z}, points.size()).first->second;
    };
    for (const Mesh& mesh : meshes) {
        for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
            joined.join(pointAt(mesh, corner - corner % 3), pointAt(mesh, corner));
        }
    }
    std::map<int, std::map<const Mesh*, std::vector<std::size_t>>> triangles;
    for (const Mesh& mesh : meshes) {
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            triangles[joined.rootOf(pointAt(mesh, first))][&mesh].push_back(first);
        }
    }
    std::vector<std::vector<Mesh>> pieces;
    for (const auto& [root, byMesh] : triangles) {
        pieces.emplace_back();
        for (const auto& [mesh, own] : byMesh) {
            pieces.back().push_back(extract(*mesh, own));
        }
    }
    return pieces;
}

std::vector<glm::vec3> pointsUnder(const Model& model, int node) {
    std::vector<glm::vec3> points;
    for (const Mesh& mesh : model.meshes) {
        if (!model.isWithin(mesh.node, node)) {
            continue;
        }
        glm::mat4 toNode(1);
        for (int each = mesh.node; each != node; each = model.nodes[each].parent) {
            toNode = model.nodes[each].local * toNode;
        }
        for (const glm::vec3 position : mesh.positions) {
            points.emplace_back(toNode * glm::vec4(position, 1));
        }
    }
    return points;
}

} // namespace sandtable
