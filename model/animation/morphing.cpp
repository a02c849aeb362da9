#include "model/animation/morphing.h"

namespace sandtable {
namespace {

const PointCache* cacheOf(const Mesh& mesh, const Clip& clip) {
    const auto found = std::ranges::find_if(clip.caches, [&](const PointCache& cache) {
        return std::ranges::count(cache.nodes, mesh.node) > 0;
    });
    return found == clip.caches.end() ? nullptr : &*found;
}

std::vector<glm::vec3> weightedSum(const Mesh& mesh, const Clip& clip, float seconds,
                                   std::vector<glm::vec3> Morph::*offsets) {
    std::vector<float> weights(mesh.morphs.size());
    std::ranges::transform(mesh.morphs, weights.begin(), &Morph::restWeight);
    for (const MorphMotion& motion : clip.morphs) {
        if (motion.node == mesh.node && motion.morph < std::ssize(weights)) {
            weights[motion.morph] = motion.weight.at(seconds);
        }
    }
    std::vector<glm::vec3> sum(mesh.deforms() ? mesh.positions.size() : 0, glm::vec3(0));
    for (std::size_t morph = 0; morph < weights.size(); ++morph) {
        for (std::size_t vertex = 0; vertex < sum.size() && weights[morph] != 0; ++vertex) {
            sum[vertex] += (mesh.morphs[morph].*offsets)[vertex] * weights[morph];
        }
    }
    return sum;
}

/// Computes normal offsets from the moved triangles, since a point cache has no normals.
std::vector<glm::vec3> normalOffsets(const Mesh& mesh, const std::vector<glm::vec3>& offsets) {
    std::vector<glm::vec3> sums(offsets.size(), glm::vec3(0));
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](int number) {
            return mesh.positions[mesh.indices[first + number]] +
                   offsets[mesh.indices[first + number]];
        };
        const glm::vec3 normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
        for (int number = 0; number < 3; ++number) {
            sums[mesh.smoothWith[mesh.indices[first + number]]] += normal;
        }
    }
    std::vector<glm::vec3> changes(offsets.size());
    for (std::size_t vertex = 0; vertex < offsets.size(); ++vertex) {
        const glm::vec3 sum = sums[mesh.smoothWith[vertex]];
        changes[vertex] =
            glm::length(sum) > 0 ? glm::normalize(sum) - mesh.normals[vertex] : glm::vec3(0);
    }
    return changes;
}

} // namespace

std::vector<glm::vec3> offsetsAt(const Mesh& mesh, const Clip& clip, float seconds) {
    std::vector<glm::vec3> offsets = weightedSum(mesh, clip, seconds, &Morph::positions);
    if (const PointCache* cache = cacheOf(mesh, clip)) {
        const std::vector<glm::vec3> points = cache->points->at(cache->start + seconds);
        for (std::size_t vertex = 0; vertex < offsets.size(); ++vertex) {
            offsets[vertex] += points[mesh.sourceOf(vertex) - cache->firstVertex] * cache->scale +
                               cache->move - mesh.positions[vertex];
        }
    }
    return offsets;
}

Morph morphAt(const Mesh& mesh, const Clip& clip, float seconds) {
    Morph morph{offsetsAt(mesh, clip, seconds), {}};
    morph.normals = cacheOf(mesh, clip) ? normalOffsets(mesh, morph.positions)
                                        : weightedSum(mesh, clip, seconds, &Morph::normals);
    return morph;
}

} // namespace sandtable
