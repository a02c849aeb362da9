#include "viewport/scene/mesh_simplification.h"

#include "model/core/union_find.h"

#include <meshoptimizer.h>

#include <unordered_map>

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

/// The patches of a mesh that seams separate. Each may lie anywhere on the texture.
class UvIslands {
public:
    explicit UvIslands(const Mesh& mesh) : m_areas(mesh.positions.size()) {
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            const auto corner = [&](int each) {
                return static_cast<int>(mesh.indices[first + each]);
            };
            m_islands.join(corner(0), corner(1));
            m_islands.join(corner(0), corner(2));
        }
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            const auto point = [&](int each) { return mesh.positions[mesh.indices[first + each]]; };
            m_areas[of(mesh.indices[first])] +=
                glm::length(glm::cross(point(1) - point(0), point(2) - point(0)));
        }
    }

    int of(std::uint32_t vertex) { return m_islands.rootOf(static_cast<int>(vertex)); }
    float areaOf(std::uint32_t vertex) { return m_areas[of(vertex)]; }

private:
    UnionFind m_islands;
    std::vector<float> m_areas; ///< By the representative of an island.
};

/// Returns for each corner the vertex whose texture coordinates it takes. A simplified triangle may
/// join several islands, and would show all of the texture between them. So it keeps to the
/// largest.
Indices uvSourcesOf(const Indices& indices, const Mesh& mesh) {
    UvIslands islands(mesh);
    Indices sources = indices;
    for (std::size_t first = 0; first < sources.size(); first += 3) {
        const auto corners = std::span(sources).subspan(first, 3);
        const std::uint32_t largest = *std::ranges::max_element(
            corners, {}, [&](std::uint32_t vertex) { return islands.areaOf(vertex); });
        for (std::uint32_t& corner : corners) {
            corner = islands.of(corner) == islands.of(largest) ? corner : largest;
        }
    }
    return sources;
}

/// The vertices are in the order of their first use.
MeshSubset subsetOf(const Indices& indices, const Indices& uvSources) {
    MeshSubset subset;
    std::unordered_map<std::uint64_t, std::uint32_t> numbers;
    for (std::size_t corner = 0; corner < indices.size(); ++corner) {
        const auto [number, isNew] = numbers.try_emplace(
            std::uint64_t{uvSources[corner]} << 32 | indices[corner], numbers.size());
        if (isNew) {
            subset.vertices.push_back(indices[corner]);
            subset.uvSources.push_back(uvSources[corner]);
        }
        subset.indices.push_back(number->second);
    }
    return subset;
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
        const bool simplifies = cellSize > 0 && count > 0;
        const Indices indices =
            simplifies ? simplifiedByBone(mesh, remaining.first(count),
                                          bakedSkin.rig.influences[subsets.size()], cellSize)
                       : mesh.indices;
        subsets.push_back(subsetOf(
            indices, simplifies && !mesh.uvs.empty() ? uvSourcesOf(indices, mesh) : indices));
        remaining = remaining.subspan(count);
    }
    return subsets;
}

} // namespace sandtable::viewport
