#include "viewport/scene/coarsening.h"

#include <meshoptimizer.h>

namespace sandtable::viewport {
namespace {

using Corners = std::vector<std::uint32_t>;

/// Each bone's triangles are merged by themselves, or the legs would be webbed together.
Corners merged(const Mesh& mesh, std::span<const glm::vec3> rest,
               std::span<const Influence> influences, float cellSize) {
    std::map<int, Corners> byBone;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto triangle = std::span(mesh.indices).subspan(first, 3);
        const auto bone = static_cast<int>(influences[triangle.front()].joints[0]);
        std::ranges::copy(triangle, std::back_inserter(byBone[bone]));
    }
    const float extent = meshopt_simplifyScale(&rest.front().x, rest.size(), sizeof(rest[0]));
    Corners all;
    for (auto& [bone, corners] : byBone) {
        Corners kept(corners.size());
        kept.resize(meshopt_simplifySloppy(kept.data(), corners.data(), corners.size(),
                                           &rest.front().x, rest.size(), sizeof(rest[0]), 0,
                                           std::min(0.5F, cellSize / extent), nullptr));
        all.insert(all.end(), kept.begin(), kept.end());
    }
    return all;
}

MeshSubset subsetOf(Corners corners, std::size_t vertexCount) {
    Corners places(vertexCount);
    Corners vertices(meshopt_optimizeVertexFetchRemap(places.data(), corners.data(), corners.size(),
                                                      vertexCount));
    for (std::uint32_t& corner : corners) {
        vertices[places[corner]] = corner;
        corner = places[corner];
    }
    return {std::move(vertices), std::move(corners)};
}

} // namespace

std::vector<MeshSubset> coarsened(const BakedSkin& bakedSkin, float grain) {
    const Model& model = *bakedSkin.model;
    const std::vector<glm::vec3> rest =
        posedPositions(model, bakedSkin.rig, Clip(), 0, allVertices(model));
    const float cellSize = grain * glm::length(bakedSkin.bounds.size());
    std::vector<MeshSubset> subsets;
    std::span<const glm::vec3> left = rest;
    for (const Mesh& mesh : model.meshes) {
        const std::size_t count = mesh.positions.size();
        subsets.push_back(subsetOf(cellSize > 0 && count > 0
                                       ? merged(mesh, left.first(count),
                                                bakedSkin.rig.influences[subsets.size()], cellSize)
                                       : mesh.indices,
                                   count));
        left = left.subspan(count);
    }
    return subsets;
}

} // namespace sandtable::viewport
