#include "viewport/scene/mesh_simplification.h"

#include <meshoptimizer.h>

namespace sandtable::viewport {
namespace {

using Indices = std::vector<std::uint32_t>;

/// Returns a simplified mesh's indices. The triangles of each bone are simplified separately, or
/// the legs would be webbed together.
Indices simplifiedByBone(const Mesh& mesh, std::span<const glm::vec3> rest,
                         std::span<const Influence> influences, float cellSize) {
    std::map<int, Indices> byBone;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto triangle = std::span(mesh.indices).subspan(first, 3);
        const auto bone = static_cast<int>(influences[triangle.front()].joints[0]);
        std::ranges::copy(triangle, std::back_inserter(byBone[bone]));
    }
    const float extent = meshopt_simplifyScale(&rest.front().x, rest.size(), sizeof(rest[0]));
    Indices all;
    for (auto& [bone, indices] : byBone) {
        Indices kept(indices.size());
        kept.resize(meshopt_simplifySloppy(kept.data(), indices.data(), indices.size(),
                                           &rest.front().x, rest.size(), sizeof(rest[0]), 0,
                                           std::min(0.5F, cellSize / extent), nullptr));
        all.insert(all.end(), kept.begin(), kept.end());
    }
    return all;
}

MeshSubset subsetOf(Indices indices, std::size_t vertexCount) {
    Indices remap(vertexCount);
    Indices vertices(meshopt_optimizeVertexFetchRemap(remap.data(), indices.data(), indices.size(),
                                                      vertexCount));
    for (std::uint32_t& index : indices) {
        vertices[remap[index]] = index;
        index = remap[index];
    }
    return {std::move(vertices), std::move(indices)};
}

} // namespace

std::vector<MeshSubset> simplifiedMeshes(const BakedSkin& bakedSkin, float error) {
    const Model& model = *bakedSkin.model;
    const std::vector<glm::vec3> rest =
        posedPositions(model, bakedSkin.rig, Clip(), 0, allVertices(model));
    const float cellSize = error * glm::length(bakedSkin.bounds.size());
    std::vector<MeshSubset> subsets;
    std::span<const glm::vec3> remaining = rest;
    for (const Mesh& mesh : model.meshes) {
        const std::size_t count = mesh.positions.size();
        subsets.push_back(
            subsetOf(cellSize > 0 && count > 0
                         ? simplifiedByBone(mesh, remaining.first(count),
                                            bakedSkin.rig.influences[subsets.size()], cellSize)
                         : mesh.indices,
                     count));
        remaining = remaining.subspan(count);
    }
    return subsets;
}

} // namespace sandtable::viewport
