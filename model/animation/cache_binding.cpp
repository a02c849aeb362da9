#include "model/animation/cache_binding.h"

#include "model/core/text.h"
#include "model/geometry/bounds.h"

#include <limits>
#include <map>

namespace sandtable {
namespace {

/// Meshes whose vertices the file numbers in one run.
struct Shape {
    void add(Mesh& mesh) {
        meshes.push_back(&mesh);
        for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
            first = std::min(first, mesh.sourceOf(vertex));
            end = std::max(end, mesh.sourceOf(vertex) + 1);
        }
    }
    [[nodiscard]] std::size_t vertexCount() const { return end - first; }
    /// Vertices that no face uses may follow its own.
    [[nodiscard]] bool fits(const PointCache& cache) const {
        const std::size_t count = cache.points->values.front().size();
        return count == vertexCount() || (count > vertexCount() && first + count == nextFirst);
    }

    QString name;
    std::vector<Mesh*> meshes{};
    std::uint32_t first = std::numeric_limits<std::uint32_t>::max();
    std::uint32_t end = 0;
    std::uint32_t nextFirst = 0; ///< Where the next shape's begin, if the file has one run.
};

/// One for each node that has meshes, and lastly the whole model if the file numbers it in one run.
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

/// Maya names the shape of "ns:pCube1" as "pCubeShape1", and a deformed copy "pCubeShape1Deformed".
bool areNamesakes(const QString& shape, const QString& node) {
    const auto plain = [](const QString& name) {
        return name.section(':', -1).section('|', -1).remove("Shape").remove("Deformed");
    };
    return std::ranges::any_of(node.split(' '),
                               [&](const QString& group) { return plain(group) == plain(shape); });
}

Failure mismatch(const PointCache& cache, const std::vector<Shape>& shapes) {
    const auto namesake = std::ranges::find_if(
        shapes, [&](const Shape& shape) { return areNamesakes(cache.shape, shape.name); });
    const Shape& meant = namesake == shapes.end() ? shapes.back() : *namesake;
    return failure(Text::tr("the cache of \"%1\" has %2 vertices, but the mesh has %3; export "
                            "both from the same mesh")
                       .arg(cache.shape, QString::number(cache.points->values.front().size()),
                            QString::number(meant.vertexCount())));
}

/// A cache is in its shape's own space, but an OBJ file has the shape where it stood. This finds
/// that move from the sample that is most like the mesh.
glm::vec3 moveOf(const PointCache& cache, const Shape& shape) {
    glm::vec3 best(0);
    float leastChange = std::numeric_limits<float>::max();
    for (const std::vector<glm::vec3>& points : cache.points->values) {
        Bounds moves;
        for (const Mesh* mesh : shape.meshes) {
            const std::size_t count = mesh->positions.size();
            for (std::size_t vertex = 0; vertex < count; vertex += count / 200 + 1) {
                moves.add(mesh->positions[vertex] - points[mesh->sourceOf(vertex) - shape.first]);
            }
        }
        if (const float change = glm::length(moves.size()); change < leastChange - 1e-6F) {
            leastChange = change;
            best = moves.centre();
        }
    }
    // Where no sample has the mesh's pose, a small move is only the difference between poses.
    const float size = glm::length(boundsOf(cache.points->values.front()).size());
    return leastChange < 0.001F * size || glm::length(best) > size / 2 ? best : glm::vec3(0);
}

/// For each vertex, the first with the same origin and normal. Those stay smooth with each other.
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
    cache.move = moveOf(cache, shape);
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
                       (!needsName || areNamesakes(caches[index].shape, shape.name));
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
