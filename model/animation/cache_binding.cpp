#include "model/animation/cache_binding.h"

#include "model/core/text.h"
#include "model/geometry/bounds.h"

#include <limits>
#include <map>

namespace sandtable {
namespace {

/// A group of meshes whose vertices the file numbers in one sequence.
struct Shape {
    void add(Mesh& mesh) {
        meshes.push_back(&mesh);
        for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
            first = std::min(first, mesh.sourceOf(vertex));
            end = std::max(end, mesh.sourceOf(vertex) + 1);
        }
    }
    [[nodiscard]] std::size_t vertexCount() const { return end - first; }
    /// Whether the cache has the shape's vertex count, allowing for unused vertices at the end.
    [[nodiscard]] bool fits(const PointCache& cache) const {
        const std::size_t count = cache.points->values.front().size();
        return count == vertexCount() || (count > vertexCount() && first + count == nextFirst);
    }

    QString name;
    std::vector<Mesh*> meshes{};
    std::uint32_t first = std::numeric_limits<std::uint32_t>::max();
    std::uint32_t end = 0;
    /// The next shape's first vertex, if the file numbers all vertices in one sequence.
    std::uint32_t nextFirst = 0;
};

/// Returns a shape for each node that has meshes, and lastly one for the whole model if the file
/// numbers all vertices in one sequence.
std::vector<Shape> shapesOf(Model& model) {
    std::vector<Shape> shapes;
    Shape whole;
    for (Mesh& mesh : model.meshes) {
        if (shapes.empty() || shapes.back().meshes.back()->node != mesh.node) {
            shapes.push_back({model.nodes[mesh.node].name});
        }
        shapes.back().add(mesh);
        whole.add(mesh);
    }
    for (std::size_t index = 0; index < shapes.size() && model.fileVertices > 0; ++index) {
        shapes[index].nextFirst =
            index + 1 < shapes.size() ? shapes[index + 1].first : model.fileVertices;
    }
    if (model.fileVertices > 0) {
        whole.first = 0;
        whole.end = model.fileVertices;
        shapes.push_back(whole);
    }
    return shapes;
}

/// Whether a cache's shape name belongs to the node. Maya names the shape of "ns:pCube1" as
/// "pCubeShape1", and a deformed copy as "pCubeShape1Deformed".
bool namesMatch(const QString& shape, const QString& node) {
    const auto plain = [](const QString& name) {
        return name.section(':', -1).section('|', -1).remove("Shape").remove("Deformed");
    };
    return std::ranges::any_of(node.split(' '),
                               [&](const QString& group) { return plain(group) == plain(shape); });
}

Failure mismatch(const PointCache& cache, const std::vector<Shape>& shapes) {
    const auto sameName = std::ranges::find_if(
        shapes, [&](const Shape& shape) { return namesMatch(cache.shape, shape.name); });
    const Shape& meant = sameName == shapes.end() ? shapes.back() : *sameName;
    return failure(Text::tr("the cache of \"%1\" has %2 vertices, but the mesh has %3; export "
                            "both from the same mesh")
                       .arg(cache.shape, QString::number(cache.points->values.front().size()),
                            QString::number(meant.vertexCount())));
}

/// Estimates the factor from the cache's units to the mesh's. Maya always caches centimetres, but
/// exports a mesh in the unit that the artist chose. The factor is that of the unit which makes the
/// cache's size nearest the mesh's.
float scaleOf(const PointCache& cache, const Shape& shape) {
    Bounds bounds;
    for (const Mesh* mesh : shape.meshes) {
        bounds.add(boundsOf(mesh->positions));
    }
    // A deformation can change the size too, so the sample that is nearest in size is compared.
    const auto misfit = [&](float scale) {
        float least = std::numeric_limits<float>::max();
        const auto& samples = cache.points->values;
        for (std::size_t index = 0; index < samples.size(); index += samples.size() / 16 + 1) {
            const float ratio =
                scale * glm::length(boundsOf(samples[index]).size()) / glm::length(bounds.size());
            least = std::min(least, std::abs(std::log(ratio)));
        }
        return least;
    };
    constexpr std::array centimetreIn{1.0F, 10.0F, 0.1F, 0.01F, 100.0F, 1 / 2.54F, 1 / 30.48F};
    const float best = std::ranges::min(centimetreIn, {}, misfit);
    constexpr float mostMisfit = 0.2F;
    return misfit(best) < mostMisfit ? best : 1;
}

/// Estimates the translation from the cache to the mesh, using the sample most like the mesh. A
/// cache is in its shape's local space, but an OBJ file has the shape where it stood in the scene.
glm::vec3 translationOf(const PointCache& cache, const Shape& shape) {
    glm::vec3 best(0);
    float leastChange = std::numeric_limits<float>::max();
    for (const std::vector<glm::vec3>& points : cache.points->values) {
        Bounds moves;
        for (const Mesh* mesh : shape.meshes) {
            const std::size_t count = mesh->positions.size();
            for (std::size_t vertex = 0; vertex < count; vertex += count / 200 + 1) {
                moves.add(mesh->positions[vertex] -
                          points[mesh->sourceOf(vertex) - shape.first] * cache.scale);
            }
        }
        if (const float change = glm::length(moves.size()); change < leastChange - 1e-6F) {
            leastChange = change;
            best = moves.centre();
        }
    }
    // If no sample has the mesh's pose, a small offset is only the difference between poses.
    const float size = cache.scale * glm::length(boundsOf(cache.points->values.front()).size());
    return leastChange < 0.001F * size || glm::length(best) > size / 2 ? best : glm::vec3(0);
}

/// Returns, for each vertex, the first vertex with the same source vertex and normal. Such vertices
/// keep sharing a normal as the mesh deforms.
std::vector<std::uint32_t> smoothingGroups(const Mesh& mesh) {
    std::map<std::tuple<std::uint32_t, float, float, float>, std::uint32_t> firsts;
    std::vector<std::uint32_t> groups;
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        const glm::vec3 normal = mesh.normals[vertex];
        groups.push_back(
            firsts.try_emplace({mesh.sourceOf(vertex), normal.x, normal.y, normal.z}, vertex)
                .first->second);
    }
    return groups;
}

void bind(PointCache& cache, const Shape& shape) {
    cache.firstVertex = shape.first;
    cache.scale = scaleOf(cache, shape);
    cache.move = translationOf(cache, shape);
    cache.nodes.clear();
    for (Mesh* mesh : shape.meshes) {
        cache.nodes.push_back(mesh->node);
        if (mesh->smoothWith.empty()) {
            mesh->smoothWith = smoothingGroups(*mesh);
        }
    }
}

} // namespace

Result<Clip> bindCaches(Clip clip, Model& model) {
    std::vector<PointCache>& caches = clip.caches;
    const std::vector<Shape> shapes = shapesOf(model);
    std::vector<const Shape*> chosen(caches.size());
    for (const bool needsName : {true, false}) {
        for (std::size_t index = 0; index < caches.size(); ++index) {
            const auto fit = std::ranges::find_if(shapes, [&](const Shape& shape) {
                return shape.fits(caches[index]) &&
                       std::ranges::find(chosen, &shape) == chosen.end() &&
                       (!needsName || namesMatch(caches[index].shape, shape.name));
            });
            chosen[index] = chosen[index] || fit == shapes.end() ? chosen[index] : &*fit;
            if (!chosen[index] && !needsName) {
                return mismatch(caches[index], shapes);
            }
        }
    }
    for (std::size_t index = 0; index < caches.size(); ++index) {
        bind(caches[index], *chosen[index]);
    }
    return clip;
}

} // namespace sandtable
